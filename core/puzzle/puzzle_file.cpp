#include "core/puzzle/puzzle_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/puzzle/proof/packed_game.h"

namespace golad::puzzle {

namespace {

constexpr std::string_view kSignature = "GOLAD puzzles";
constexpr int kVersion = 1;
/// By whether a pass banks.
constexpr std::array<std::string_view, 2> kPassingWords{"free", "bank"};

/// Takes the text up to the next `separator` off the front of `rest`.
std::string_view take_field(std::string_view& rest, std::string_view separators,
                            std::string_view what) {
  rest = trimmed(rest);
  const std::size_t end = rest.find_first_of(separators);
  if (end == std::string_view::npos)
    throw BadInput(fmt::format("the line is cut short at its {}", what));
  const std::string_view field = rest.substr(0, end);
  rest.remove_prefix(end + 1);
  return trimmed(field);
}

Board parse_rows(std::string_view text) {
  const std::vector rows = split(text, "/");
  const Size size{rows.empty() ? 0 : std::ssize(rows[0]), std::ssize(rows)};
  const auto is_row = [&](std::string_view row) {
    return std::ssize(row) == size.width && row.find_first_not_of(".AB") == std::string_view::npos;
  };
  if (std::max(size.width, size.height) > kLongestSide || !std::ranges::all_of(rows, is_row) ||
      text.find('A') == std::string_view::npos || text.find('B') == std::string_view::npos)
    fail_expecting("a board of up to 10x10 cells with both colors, such as AB./.../.BA", text);
  Board board(size, 2);
  for (std::int64_t y = 0; y < size.height; ++y) {
    for (std::int64_t x = 0; x < size.width; ++x)
      board.set({x, y}, cell_of_letter(rows[y][x]).value_or(Cell::Dead));
  }
  return board;
}

std::vector<Turn> parse_turn_list(std::string_view text) {
  std::vector<Turn> turns;
  for (const std::string_view turn : split(text, ";")) {
    turns.push_back(parse_turn(turn));
    if (turns.back().kind != Turn::Kind::Play) fail_expecting("kills, births or a pass", turn);
  }
  return turns;
}

/// With a blank in front of each turn.
std::string turn_list_text(const std::vector<Turn>& turns) {
  std::string text;
  for (const Turn& turn : turns) text += (text.empty() ? " " : "; ") + to_string(turn);
  return text;
}

Puzzle parse_numbered(std::string_view line, int number) {
  const std::string_view label = take_field(line, " \t", "number");
  if (parse_number<int>(label) != number) fail_expecting(fmt::format("puzzle {}", number), label);
  const auto rating = parse_count(take_field(line, " \t", "rating"), kLeastRating, kMostRating);
  const std::vector themes = split(take_field(line, " \t", "themes"), ",");
  if (themes.empty()) throw BadInput("a puzzle needs a theme");
  Puzzle puzzle = parse_puzzle(line);
  puzzle.number = number;
  puzzle.rating = static_cast<int>(rating);
  puzzle.themes = vector_of(themes, parse_theme);
  return puzzle;
}

void read_signature(TextReader& text) {
  const std::string line = text.take_entry();
  const std::optional version = line.starts_with(kSignature)
                                    ? parse_number<int>(trimmed(line.substr(kSignature.size())))
                                    : std::nullopt;
  if (!version || *version < 1)
    text.fail(fmt::format("the first line should be \"{} {}\"", kSignature, kVersion));
  if (*version > kVersion) text.fail("saved by a later version of GOLAD");
}

}  // namespace

std::string rows_text(const Board& board) {
  std::vector<std::string> rows(board.height(), std::string(board.width(), '.'));
  for_each_live(board, [&](Point point, Cell cell) { rows[point.y][point.x] = letter_of(cell); });
  return join(rows, "/");
}

Puzzle parse_puzzle(std::string_view text) {
  Puzzle puzzle{.is_proved = true};
  Settings& settings = puzzle.record.settings;
  const bool banks = parse_choice(take_field(text, " \t", "passing"), kPassingWords) == 1;
  settings.passing = banks ? Passing::Bank : Passing::Free;
  settings.start_from(parse_rows(take_field(text, ":", "board")));
  puzzle.record.turns = parse_turn_list(take_field(text, ":", "lead-in"));
  if (puzzle.record.turns.size() > kLongestLeadIn)
    throw BadInput(fmt::format("a lead-in has at most {} turns", kLongestLeadIn));
  puzzle.solution = parse_turn_list(text);
  puzzle.turns = static_cast<int>(puzzle.solution.size() + 1) / 2;
  if (puzzle.turns < 1 || puzzle.turns > kMostTurnsToWin)
    throw BadInput(fmt::format("a solution wins in 1 to {} turns", kMostTurnsToWin));
  // Turns of three actions are too many to search.
  if (banks && puzzle.turns > (puzzle.record.turns.empty() ? 2 : 1))
    throw BadInput("with banking, a solution wins in two turns, or in one after a lead-in");
  return puzzle;
}

std::vector<Puzzle> read_puzzles(TextReader text) {
  read_signature(text);
  std::vector<Puzzle> puzzles;
  for (;;) {
    if (!text.has_more()) text.fail("the file is cut short: it has no \"end\" line");
    const std::string line = text.take_line();
    if (line == "end") break;
    const int number = static_cast<int>(puzzles.size()) + 1;
    puzzles.push_back(at_place(text.place(), [&] { return parse_numbered(line, number); }));
    puzzles.back().record.source = text.place();
  }
  if (puzzles.empty()) text.fail("the file has no puzzles");
  if (text.has_more()) text.fail("there is more after the \"end\" line");
  return puzzles;
}

void write_puzzles(std::span<const Puzzle> puzzles, const Sink& sink) {
  sink(fmt::format("{} {}\n", kSignature, kVersion));
  for (const Puzzle& puzzle : puzzles) {
    const Settings& settings = puzzle.record.settings;
    sink(fmt::format("{} {} {} {} {} :{} :{}\n", puzzle.number, puzzle.rating,
                     join(names_of(puzzle.themes), ","),
                     kPassingWords[settings.passing == Passing::Bank ? 1 : 0],
                     rows_text(*settings.pattern), turn_list_text(puzzle.record.turns),
                     turn_list_text(puzzle.solution)));
  }
  sink("end\n");
}

void check_solution(const Puzzle& puzzle) {
  Game game = replay(puzzle.record);
  const Cell solver = game.standing().color_to_move();
  at_place(puzzle.record.source, [&] {
    for (const Turn& turn : puzzle.solution) play_or_refuse(game, turn);
    if (game.standing().result.value_or(Result{}).winner != solver)
      throw BadInput("the solution does not win");
  });
}

}  // namespace golad::puzzle
