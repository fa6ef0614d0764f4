// Steps a pattern file, or else the R-pentomino, with the installed library.

#include <golad/board.h>

#include <iostream>

int main(int count, char** arguments) {
  using golad::v1::Board;
  try {
    Board board = count > 1 ? Board::open(arguments[1]) : Board::built_in("r-pentomino");
    for (const std::string& warning : board.warnings()) std::cerr << warning << '\n';
    board.step(1103);
    std::cout << std::get<std::uint64_t>(board.population()["total"]) << " cells in generation "
              << board.generation() << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
