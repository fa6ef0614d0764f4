#include "core/formats/ios_board.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/board/population.h"
#include "core/formats/readers/readers.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad {
namespace {

constexpr std::string_view kAlphabet =
    "0123456789:;ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::array kCells{Cell::Dead, Cell::Red, Cell::Blue, Cell::Gray};
constexpr int kCellsPerCharacter = 3;

/// Cells go column by column from the left, each from the bottom.
Point point_number(std::int64_t number, std::int64_t side) {
  return {number / side, side - 1 - number % side};
}

int shift_of(std::int64_t number) {
  return 2 * static_cast<int>(kCellsPerCharacter - 1 - number % kCellsPerCharacter);
}

/// What a string says of its board.
struct IosStart {
  std::string_view rule;
  Board board;
  bool has_turns = false;
};

IosStart parse_opening(std::string_view joined) {
  enum Field { kSide, kTime, kBonus, kPlayers, kBoard, kFirstAction };
  std::vector fields = split(joined, ",");
  std::string_view rule = "B3/S23";
  if (!fields.empty() && !is_digit(fields[0][0])) {
    rule = fields[0];
    fields.erase(fields.begin());
  }
  if (fields.size() <= kBoard) throw BadInput("the string is cut short");
  const std::int64_t side = parse_integer(fields[kSide], 1, std::ssize(kIosCoordinates));
  return {rule, parse_ios_board(fields[kBoard], side), fields.size() > kFirstAction};
}

}  // namespace

bool looks_like_ios_string(std::string_view text) {
  const std::vector fields = split(text.substr(0, text.find('\n')), ", ");
  const std::size_t first =
      !fields.empty() && fields[0].find('/') != std::string_view::npos ? 1 : 0;
  return text.find(',') != std::string_view::npos && fields.size() >= first + 3 &&
         !text.starts_with('#') && !text.starts_with('!') && parse_number<int>(fields[first]) &&
         parse_number<int>(fields[first + 1]);
}

bool is_ios_sandbox(std::string_view text) {
  if (!looks_like_ios_string(text)) return false;
  try {
    TextReader start({}, std::string(text));
    const Population population = count_population(parse_opening(take_ios_string(start)).board);
    return population[Cell::Red] + population[Cell::Blue] == 0;
  } catch (const BadInput&) {
    // The reader of games names the field that is wrong.
    return false;
  }
}

std::string take_ios_string(TextReader& text) {
  std::string joined;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (joined.size() == kLongestIosString) text.fail("a game string of over 16 MiB");
    joined += static_cast<char>(text.peek());
    text.skip();
  }
  return joined;
}

Board parse_ios_board(std::string_view field, std::int64_t side) {
  const std::int64_t length = ceil_div(side * side, kCellsPerCharacter);
  if (std::ssize(field) != length || field.find_first_not_of(kAlphabet) != std::string_view::npos) {
    throw BadInput(
        fmt::format("a {0}x{0} board should be {1} characters of 0-9:;A-Za-z", side, length));
  }
  Board board({side, side}, 2);
  for (std::int64_t number = 0; number < side * side; ++number) {
    const std::size_t three = kAlphabet.find(field[number / kCellsPerCharacter]);
    board.set(point_number(number, side), kCells[three >> shift_of(number) & 3]);
  }
  return board;
}

std::string ios_board_text(const Board& board) {
  const std::int64_t side = board.width();
  std::string text(ceil_div(side * side, kCellsPerCharacter), 0);
  for (std::int64_t number = 0; number < side * side; ++number) {
    const auto value =
        std::ranges::find(kCells, board.at(point_number(number, side))) - kCells.begin();
    char& three = text[number / kCellsPerCharacter];
    three = static_cast<char>(three | value << shift_of(number));
  }
  for (char& three : text) three = kAlphabet[three];
  return text;
}

void read_ios_board(TextReader& text, PatternCanvas& canvas) {
  Outline& outline = canvas.outline;
  text.skip_comments();
  const std::string joined = take_ios_string(text);
  const IosStart opening = at_place(text.name(), [&] { return parse_opening(joined); });
  const Board& board = opening.board;
  note_rule(text, fmt::format("{}:P{}", opening.rule, board.width()), outline);
  outline.box = board.size();
  outline.colors = board.colors();
  if (opening.has_turns) outline.warnings.emplace_back("only the board was read, not the turns");
  for_each_live(board, [&](Point at, Cell cell) { canvas.add_run(at, 1, cell); });
}

}  // namespace golad
