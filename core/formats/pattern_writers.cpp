#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>

#include "core/board/bands.h"
#include "core/formats/writers.h"
#include "core/rules/rule_text.h"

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

/// Has `add_row(rows, row, y, text)` put row `y` of the board, which is `row` of `rows`, after the
/// `text` so far, and hands that on a band at a time.
template <class AddRow>
void write_rows(const Pattern& pattern, const Sink& sink, const Progress& progress,
                AddRow add_row) {
  std::string text;
  for_each_band(pattern, pattern.bounds(), 1, [&](const Board& rows, std::int64_t top) {
    text.clear();
    for (std::int64_t row = 0; row < rows.height(); ++row) add_row(rows, row, top + row, text);
    sink(text);
    progress(static_cast<double>(top + rows.height()) / static_cast<double>(pattern.size().height));
  });
}

/// `two_states` has the letters for dead and live that the format uses on a one-color board.
char letter_on(const Board& board, Cell cell, std::string_view two_states) {
  return board.colors() == 1 ? two_states[index_of(cell)] : letter_of(cell);
}

std::string rule_of(const Pattern& pattern) {
  return rule_with_grid(pattern.automaton(), pattern.colors(), pattern.size());
}

/// What starts each kind of note in a format.
struct NoteTags {
  std::string_view name;
  std::string_view author;
  std::string_view comment;
};

void write_notes(const Notes& notes, NoteTags tags, const Sink& sink) {
  const auto write_line = [&](std::string_view tag, std::string text) {
    // After a line end, the rest of a note would be read as cells.
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    sink(fmt::format("{}{}{}\n", tag, text.empty() ? "" : " ", text));
  };
  if (!notes.name.empty()) write_line(tags.name, notes.name);
  if (!notes.author.empty()) write_line(tags.author, notes.author);
  for (const std::string& comment : notes.comments) write_line(tags.comment, comment);
}

void write_runs(const Pattern& pattern, std::string_view rule, const Sink& sink,
                const Progress& progress) {
  sink(fmt::format("x = {}, y = {}, rule = {}\n", pattern.size().width, pattern.size().height,
                   rule));
  constexpr std::ptrdiff_t kLongestLine = 70;
  std::ptrdiff_t line_length = 0;
  const auto put = [&](std::string& text, std::int64_t count, char letter) {
    std::array<char, 24> run{};
    char* end = count > 1 ? std::to_chars(run.begin(), run.end() - 1, count).ptr : run.data();
    *end++ = letter;
    line_length += end - run.data();
    if (line_length > kLongestLine) {
      text += '\n';
      line_length = end - run.data();
    }
    text.append(run.data(), end);
  };

  // Row ends and dead runs are written only once a live cell follows them.
  std::int64_t written_row = 0;
  write_rows(pattern, sink, progress,
             [&](const Board& board, std::int64_t row, std::int64_t y, std::string& text) {
               std::int64_t dead = 0;
               for_each_run(board, row, [&](std::int64_t length, Cell cell) {
                 if (cell == Cell::Dead) {
                   dead = length;
                   return;
                 }
                 if (y > written_row) put(text, y - written_row, '$');
                 if (dead > 0) put(text, dead, letter_on(board, Cell::Dead, "bo"));
                 put(text, length, letter_on(board, cell, "bo"));
                 written_row = y;
                 dead = 0;
               });
             });
  sink(line_length < kLongestLine ? "!\n" : "\n!\n");
}

}  // namespace

void write_rle(const Pattern& pattern, const Sink& sink, const Progress& progress) {
  sink(fmt::format("#CXRLE Pos={} Gen={}\n", to_string(Point{} - pattern.size().center()),
                   pattern.generation().number()));
  write_notes(pattern.notes(), {.name = "#N", .author = "#O", .comment = "#C"}, sink);
  write_runs(pattern, rule_of(pattern), sink, progress);
}

void write_rle_piece(const Board& cells, Rule rule, const Sink& sink) {
  write_runs(BoardPattern(cells, {rule}), golly_rule_name(rule, cells.colors()), sink,
             ignore_progress);
}

void write_plaintext(const Pattern& pattern, const Sink& sink, const Progress& progress) {
  sink(fmt::format("{} {} rule={} generation={}\n", kPlaintextTag, kPlaintextVersion,
                   rule_of(pattern), pattern.generation().number()));
  write_notes(pattern.notes(), {.name = "!Name:", .author = "!Author:", .comment = "!"}, sink);
  write_rows(pattern, sink, progress,
             [](const Board& board, std::int64_t row, std::int64_t /*y*/, std::string& text) {
               for_each_run(board, row, [&](std::int64_t length, Cell cell) {
                 text.append(length, letter_on(board, cell, ".O"));
               });
               text += '\n';
             });
}

}  // namespace golad
