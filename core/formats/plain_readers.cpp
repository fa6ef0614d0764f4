// The formats that spell out each cell: plaintext, Life 1.05 and Life 1.06.

#include "core/base/text.h"
#include "core/formats/readers.h"
#include "core/formats/writers.h"

namespace golad {
namespace {

constexpr std::string_view kCellHelp = "cells are . (dead), O or * (live) and A to E (colors)";

bool at_line_end(TextReader& text) {
  return text.peek() == '\n' || text.peek() == TextReader::kEnd;
}

/// Reads the rest of a line as cells, and says how many there were.
std::int64_t read_row(TextReader& text, Point first, Canvas& canvas) {
  std::int64_t length = 0;
  for (; !at_line_end(text) && !is_blank(text.peek()); text.skip(), ++length) {
    const int letter = text.peek();
    if (letter == '.') continue;
    std::optional cell = cell_of_letter(static_cast<char>(letter));
    if (cell) canvas.note_letter(*cell);
    if (letter == 'O' || letter == 'o' || letter == '*') cell = Cell::Red;
    if (!cell) text.fail_on_character(kCellHelp);
    canvas.add_run({first.x + length, first.y}, 1, *cell);
  }
  text.skip_blanks();
  if (!at_line_end(text)) text.fail("a space inside a row; " + std::string(kCellHelp));
  return length;
}

/// The comment in which our own plaintext files keep what the format has no place for.
void read_settings(const TextReader& text, std::string_view line, Outline& outline) {
  const std::vector words = split(line);
  if (words.size() < 2 || words[0] != kPlaintextTag) return;
  const std::optional version = parse_number<int>(words[1]);
  if (!version) return;
  if (*version > kPlaintextVersion) text.fail("written by a later version of GOLAD");
  for (const std::string_view word : words) {
    const std::string_view value = word.substr(word.find('=') + 1);
    if (word.starts_with("rule=")) note_rule(text, value, outline);
    if (word.starts_with("generation=")) outline.generation = read_generation(text, value);
  }
}

Point read_point(const TextReader& text, std::string_view line) {
  const std::vector words = split(line, " \t,");
  if (words.size() != 2) text.fail(in_quotes(line) + " should be two numbers, x and y");
  return {read_coordinate(text, words[0]), read_coordinate(text, words[1])};
}

/// Reads a # line of either Life format, and gives the corner of the block if it starts one.
std::optional<Point> read_directive(TextReader& text, Outline& outline) {
  const std::string line = text.take_line();
  const std::string_view tag = split(line).front();
  const std::string_view rest = trimmed(std::string_view(line).substr(tag.size()));
  if (tag == "#N" && rest.empty()) note_rule(text, "B3/S23", outline);
  if (tag == "#R" || tag == "#r") note_rule(text, rest, outline);
  if (tag == "#P" || tag == "#p") return rest.empty() ? Point{} : read_point(text, rest);
  return std::nullopt;
}

}  // namespace

void read_plaintext(TextReader& text, Canvas& canvas) {
  Size box;
  std::int64_t y = 0;
  std::optional<std::int64_t> indent;
  for (; text.peek() != TextReader::kEnd; text.skip()) {
    std::int64_t blanks = 0;
    for (; is_blank(text.peek()); text.skip()) ++blanks;
    if (text.peek() == '!' || text.peek() == '#') {
      read_settings(text, text.take_line(), canvas.outline);
      if (box.height == 0) y = 0;  // Blank lines among the opening comments are not rows.
    } else if (at_line_end(text)) {
      ++y;
    } else {
      if (blanks != indent.value_or(blanks)) {
        text.fail("rows are indented unevenly; " + std::string(kCellHelp));
      }
      indent = blanks;
      box.width = std::max(box.width, read_row(text, {0, y}, canvas));
      box.height = ++y;
    }
    if (text.peek() == TextReader::kEnd) break;
  }
  if (box.height == 0) throw BadInput(text.name() + ": only comments, no pattern");
  canvas.outline.box = box;
}

void read_life_105(TextReader& text, Canvas& canvas) {
  canvas.outline.position = Point{};
  Point row;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (text.peek() == '#') {
      row = read_directive(text, canvas.outline).value_or(row);
    } else {
      read_row(text, row, canvas);
      ++row.y;
    }
  }
}

void read_life_106(TextReader& text, Canvas& canvas) {
  canvas.outline.position = Point{};
  Point origin;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (text.peek() == '#') {
      origin = read_directive(text, canvas.outline).value_or(origin);
    } else {
      canvas.add_run(origin + read_point(text, text.take_line()), 1, Cell::Red);
    }
  }
}

}  // namespace golad
