#include "tests/support/boards.h"

#include "core/io/text.h"
#include "core/stepping/reference_stepper.h"

namespace golad {
namespace {

/// A dying cell shows the last digit of its state.
char letter_or_state(Cell cell) {
  return is_dying(cell) ? static_cast<char>('0' + state_of(cell) % 10) : letter_of(cell);
}

}  // namespace

Board board_of(std::string_view rows, int colors) {
  const std::vector lines = split(rows, "/");
  Board board({std::ssize(lines.front()), std::ssize(lines)}, colors);
  for (std::int64_t y = 0; y < board.height(); ++y) {
    for (std::int64_t x = 0; x < board.width(); ++x) {
      board.set({x, y}, cell_of_letter(lines[y].at(x)).value());
    }
  }
  return board;
}

std::string text_of(const Board& board) {
  std::string text;
  for (std::int64_t y = 0; y < board.height(); ++y) {
    if (y > 0) text += '/';
    for (std::int64_t x = 0; x < board.width(); ++x) text += letter_or_state(board.at({x, y}));
  }
  return text;
}

std::string live_text_of(const Board& board) {
  const Rect live = board.live_bounds();
  return live.empty() ? "" : text_of(board.copy(live));
}

Rule life_like(std::uint64_t birth, std::uint64_t survival) {
  const auto side = [](std::uint64_t bits) {
    return Arrangements::where(
        [=](Arrangement live) { return (bits >> std::popcount(live) & 1) != 0; });
  };
  return {side(birth), side(survival)};
}

Board stepped(Stepper& stepper, Board board, Automaton automaton, std::uint64_t generations) {
  stepper.load(std::move(board), automaton);
  stepper.advance(generations);
  return stepper.unload();
}

Board stepped(Board board, Automaton automaton, std::uint64_t generations) {
  return stepped(*make_reference_stepper(), std::move(board), automaton, generations);
}

OpenedPattern open_text(const std::string& text, const BoardOptions& options) {
  return open_pattern(TextReader("test", text), options);
}

OpenedPattern open_on_board(const std::string& text, BoardOptions options) {
  options.margin = kUsualMargin;
  return open_text(text, options);
}

std::ostream& operator<<(std::ostream& out, const Board& board) {
  return board.size().cells() <= 2000 ? out << text_of(board) : out << board.size();
}
std::ostream& operator<<(std::ostream& out, Size size) { return out << to_string(size); }
std::ostream& operator<<(std::ostream& out, CellCount count) { return out << to_string(count); }
std::ostream& operator<<(std::ostream& out, Point point) { return out << to_string(point); }
std::ostream& operator<<(std::ostream& out, Rect rect) {
  return out << rect.size() << " at " << rect.corner();
}
std::ostream& operator<<(std::ostream& out, Rule rule) { return out << to_string(rule); }
std::ostream& operator<<(std::ostream& out, Generation generation) {
  return out << generation.number();
}

testing::AssertionResult mentions(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text << "\" does not mention \"" << part << '"';
}

}  // namespace golad
