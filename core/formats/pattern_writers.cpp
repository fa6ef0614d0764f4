#include <fmt/core.h>

#include <bit>
#include <charconv>

#include "core/formats/rule_text.h"
#include "core/formats/writers.h"

namespace golad {
namespace {

/// Calls `use(length, cell)` for each run of equal cells in row `y`.
template <class Use>
void for_each_run(const Board& board, std::int64_t y, Use use) {
  std::int64_t start = 0;
  const auto end_run = [&](std::int64_t end) {
    if (end > start) use(end - start, board.at({start, y}));
    start = end;
  };
  for (std::int64_t word = 0; word < board.words_per_row(); ++word) {
    std::uint64_t changes = 0;
    for (int plane = 0; plane < board.planes(); ++plane) {
      const std::uint64_t* row = board.row(y, plane);
      changes |= row[word] ^ (row[word] << 1 | (word > 0 ? row[word - 1] >> (kWordBits - 1) : 0));
    }
    for (; changes != 0; changes &= changes - 1) {
      end_run(word * kWordBits + std::countr_zero(changes));
    }
  }
  end_run(board.width());
}

/// Gathers text, and hands it on in large pieces between rows.
class RowBuffer {
 public:
  RowBuffer(const Board& board, const Sink& sink, const Progress& progress)
      : rows_(board.height()), sink_(sink), progress_(progress) {}

  std::string text;

  void finish_row(std::int64_t y) {
    if (text.size() < kPieceBytes && y + 1 < rows_) return;
    sink_(text);
    text.clear();
    progress_(static_cast<double>(y + 1) / static_cast<double>(rows_));
  }

 private:
  static constexpr std::size_t kPieceBytes = 1 << 16;

  std::int64_t rows_;
  const Sink& sink_;
  const Progress& progress_;
};

/// `two_states` has the letters for dead and live that the format uses on a one-color board.
char letter_on(const Board& board, Cell cell, std::string_view two_states) {
  return board.colors() == 1 ? two_states[index_of(cell)] : letter_of(cell);
}

std::string rule_of(const World& world) {
  return rule_with_grid(world.automaton, world.board.colors(), world.board.size());
}

void write_runs(const Board& board, std::string_view rule, const Sink& sink,
                const Progress& progress) {
  RowBuffer buffer(board, sink, progress);
  buffer.text = fmt::format("x = {}, y = {}, rule = {}\n", board.width(), board.height(), rule);
  constexpr std::ptrdiff_t kLongestLine = 70;
  std::ptrdiff_t line_length = 0;
  const auto put = [&](std::int64_t count, char letter) {
    std::array<char, 24> run{};
    char* end = count > 1 ? std::to_chars(run.begin(), run.end() - 1, count).ptr : run.data();
    *end++ = letter;
    line_length += end - run.data();
    if (line_length > kLongestLine) {
      buffer.text += '\n';
      line_length = end - run.data();
    }
    buffer.text.append(run.data(), end);
  };

  // Row ends and dead runs are written only once a live cell follows them.
  std::int64_t written_row = 0;
  for (std::int64_t y = 0; y < board.height(); ++y) {
    std::int64_t dead = 0;
    for_each_run(board, y, [&](std::int64_t length, Cell cell) {
      if (cell == Cell::Dead) {
        dead = length;
        return;
      }
      if (y > written_row) put(y - written_row, '$');
      if (dead > 0) put(dead, letter_on(board, Cell::Dead, "bo"));
      put(length, letter_on(board, cell, "bo"));
      written_row = y;
      dead = 0;
    });
    buffer.finish_row(y);
  }
  sink(line_length < kLongestLine ? "!\n" : "\n!\n");
}

}  // namespace

void write_rle(const World& world, const Sink& sink, const Progress& progress) {
  sink(fmt::format("#CXRLE Pos={} Gen={}\n", to_string(Point{} - world.board.size().center()),
                   world.generation));
  write_runs(world.board, rule_of(world), sink, progress);
}

void write_rle_piece(const Board& cells, Rule rule, const Sink& sink) {
  write_runs(cells, golly_rule_name(rule, cells.colors()), sink, ignore_progress);
}

void write_plaintext(const World& world, const Sink& sink, const Progress& progress) {
  const Board& board = world.board;
  RowBuffer buffer(board, sink, progress);
  buffer.text = fmt::format("{} {} rule={} generation={}\n", kPlaintextTag, kPlaintextVersion,
                            rule_of(world), world.generation);
  for (std::int64_t y = 0; y < board.height(); ++y) {
    for_each_run(board, y, [&](std::int64_t length, Cell cell) {
      buffer.text.append(length, letter_on(board, cell, ".O"));
    });
    buffer.text += '\n';
    buffer.finish_row(y);
  }
}

}  // namespace golad
