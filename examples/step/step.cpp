// Steps a pattern file, or else the R-pentomino, with the installed library.

#include <golad/life.h>

#include <iostream>

int main(int count, char** arguments) {
  try {
    const char* pentomino = "x = 3, y = 3, rule = B3/S23:P1000,1000\nb2o$2o$bo!";
    auto life = count > 1 ? golad::Life::open(arguments[1]) : golad::Life::parse(pentomino);
    life.step(1103);
    std::cout << life.population() << " cells in generation " << life.generation() << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
