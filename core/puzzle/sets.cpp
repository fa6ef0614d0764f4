#include <fmt/format.h>

#include <algorithm>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/base/vector_of.h"
#include "core/puzzle/puzzle.h"
#include "core/puzzle/puzzle_file.h"

namespace golad {
EmbeddedFiles embedded_puzzles();
}

namespace golad::puzzle {

namespace {

/// The calendar begins on this day with the puzzles of moderate ratings, and then has the others.
constexpr std::chrono::sys_days kFirstDay = std::chrono::year{2026} / 12 / 1;
constexpr int kLeastModerate = 900;
constexpr int kMostModerate = 1700;

}  // namespace

std::span<const Puzzle> shipped_puzzles() {
  static const std::vector<Puzzle> all =
      read_puzzles(TextReader::of_embedded(embedded_puzzles(), "shipped.puzzles"));
  return all;
}

int puzzle_count() { return static_cast<int>(shipped_puzzles().size()); }

Puzzle puzzle_numbered(std::int64_t number) { return puzzle_numbered(shipped_puzzles(), number); }

int rating_of_puzzle(int number) { return puzzle_numbered(shipped_puzzles(), number).rating; }

std::span<const Theme> themes_of_puzzle(int number) {
  return puzzle_numbered(shipped_puzzles(), number).themes;
}

int number_for_day(std::chrono::sys_days day) {
  return puzzle_for_day(shipped_puzzles(), day).number;
}

const Puzzle& puzzle_numbered(std::span<const Puzzle> set, std::int64_t number) {
  if (number < 1 || number > std::ssize(set)) {
    throw BadInput(
        fmt::format("there is no puzzle {}: the numbers go from 1 to {}", number, set.size()));
  }
  return set[number - 1];
}

const Puzzle& puzzle_for_day(std::span<const Puzzle> set, std::chrono::sys_days day) {
  std::vector calendar = vector_of(set, [](const Puzzle& puzzle) { return &puzzle; });
  std::stable_partition(calendar.begin(), calendar.end(), [](const Puzzle* puzzle) {
    return puzzle->rating >= kLeastModerate && puzzle->rating <= kMostModerate;
  });
  return *calendar[floor_mod((day - kFirstDay).count(), std::ssize(set))];
}

}  // namespace golad::puzzle
