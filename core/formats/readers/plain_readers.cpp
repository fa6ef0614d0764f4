// The formats that spell out each cell: plaintext, Life 1.05 and Life 1.06.

#include <fmt/core.h>

#include "core/formats/readers/comments.h"
#include "core/formats/readers/readers.h"
#include "core/formats/writers.h"
#include "core/io/copied_text.h"
#include "core/io/text.h"
#include "core/rules/rule_text.h"

namespace golad {
namespace {

constexpr std::string_view kCellHelp = "cells are . (dead), O or * (live) and A to E (colors)";

bool at_line_end(TextReader& text) {
  return text.peek() == '\n' || text.peek() == TextReader::kEnd;
}

/// Steps over one blank of any kind, if there is one.
bool skip_blank(TextReader& text) {
  const std::size_t length = is_blank(text.peek()) ? 1 : web_blank_length(text.ahead());
  text.skip(length);
  return length > 0;
}

/// The count that dblife puts before a run of cells, as in "2.O".
std::int64_t read_count(TextReader& text) {
  std::string digits;
  for (; is_digit(text.peek()) && digits.size() < 20; text.skip())
    digits += static_cast<char>(text.peek());
  const std::int64_t count = read_coordinate(text, digits);
  // A picture that is drawn with 0 and 1 must not pass for counts.
  if (digits.starts_with('0') || at_line_end(text))
    text.fail(fmt::format("unexpected {}; {}", in_quotes(digits), kCellHelp));
  return count;
}

/// Reads the rest of a line as cells, and says how many there were. Runs may have counts
/// only if there is `counts`, which then tallies them.
std::int64_t read_row(TextReader& text, Point first, std::int64_t* counts, PatternCanvas& canvas) {
  std::int64_t length = 0;
  for (; !at_line_end(text); text.skip()) {
    const bool has_count = counts != nullptr && is_digit(text.peek());
    if (has_count) ++*counts;
    const std::int64_t count = has_count ? read_count(text) : 1;
    if (length + count > kLargestCoordinate) text.fail("a row is longer than any board");
    if (const int letter = text.peek(); letter != '.') {
      std::optional cell = cell_of_letter(static_cast<char>(letter));
      if (cell) canvas.outline.note_color(*cell);
      if (letter == 'O' || letter == 'o' || letter == '*') cell = Cell::Red;
      if (!cell && !has_count && skip_blank(text)) break;
      if (!cell) text.fail_on_character(kCellHelp);
      canvas.add_run({first.x + length, first.y}, count, *cell);
    }
    length += count;
  }
  text.skip_blanks();
  if (!at_line_end(text)) text.fail("a space inside a row; " + std::string(kCellHelp));
  return length;
}

/// dblife moves its cursor with a line such as "5k10h@!".
bool is_cursor_move(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789hjkl");
  return end != std::string_view::npos && text[end] == '@';
}

Point read_point(const TextReader& text, std::string_view line) {
  const std::vector words = split(line, " \t,");
  if (words.size() != 2) text.fail(in_quotes(line) + " should be two numbers, x and y");
  return {read_coordinate(text, words[0]), read_coordinate(text, words[1])};
}

/// The comment in which our own plaintext files keep what the format has no place for. Gives its
/// version, or 0 for any other comment.
int read_settings(const TextReader& text, std::string_view line, Outline& outline) {
  const std::vector words = split(line);
  if (words.size() < 2 || words[0] != kPlaintextTag) return 0;
  const int version = std::max(parse_number<int>(words[1]).value_or(0), 0);
  if (version == 0) return 0;
  if (version > kPlaintextVersion) text.fail("written by a later version of GOLAD");
  for (const std::string_view word : words) {
    const std::string_view value = word.substr(word.find('=') + 1);
    if (word.starts_with("rule=")) note_rule(text, value, outline);
    if (word.starts_with("generation=")) outline.generation = read_generation(text, value);
    if (word.starts_with("position=")) outline.position = read_point(text, value);
  }
  return version;
}

void check_rows_and_end(const TextReader& text, bool has_rows, bool has_end) {
  if (!has_rows) text.fail("the file is cut short: it has no rows");
  if (!has_end) refuse_missing_end(text, kPlaintextEnd);
}

/// Version 1 has no end mark, but spells out every cell of the board that its rule names.
void check_whole(const TextReader& text, const Outline& outline, std::int64_t last_row_length) {
  const std::optional grid =
      at_place(outline.rule_place, [&] { return parse_grid(outline.rule.value_or("")); });
  if (!grid || (outline.box->height >= grid->size.height && last_row_length >= grid->size.width))
    return;
  text.fail(fmt::format(
      "the file is cut short: it ends in row {} of its {} board; if it is whole, fill up "
      "its rows with dots",
      with_commas(outline.box->height), to_string(grid->size)));
}

/// Reads a # line of either Life format, and gives the corner of the block if it starts one.
std::optional<Point> read_directive(const TextReader& text, std::string_view line,
                                    Outline& outline) {
  if (const auto corner = value_after("#P", line))
    return corner->empty() ? Point{} : read_point(text, *corner);
  if (line == "#N") {
    note_rule(text, "B3/S23", outline);
  } else if (const auto rule = rule_in_comment(line)) {
    note_rule(text, *rule, outline);
  } else if (!lowercase(line).starts_with("#life 1.0")) {
    keep_note(line, outline);
  }
  return std::nullopt;
}

/// Reads a comment of a plaintext file. Gives its version if it is our own, and otherwise 0.
int read_plaintext_comment(const TextReader& text, std::string_view line, Outline& outline) {
  if (const int version = read_settings(text, line, outline)) return version;
  // Life 1.05 without its first line and its blocks is a picture too.
  if (const auto rule = rule_in_comment(line); rule && known_rule(*rule)) {
    note_rule(text, *rule, outline);
  } else {
    keep_note(line, outline);
  }
  return 0;
}

}  // namespace

void read_plaintext(TextReader& text, PatternCanvas& canvas) {
  Outline& outline = canvas.outline;
  Size box;
  std::int64_t y = 0;
  std::int64_t row_length = 0;
  std::optional<std::int64_t> indent;
  // Of our own comment, if there is one.
  int version = 0;
  bool has_end = false;
  std::int64_t counts = 0;
  bool has_comment_like_row = false;
  for (; text.peek() != TextReader::kEnd; text.skip()) {
    std::int64_t blanks = 0;
    while (skip_blank(text)) ++blanks;
    if (text.peek() == '!' || text.peek() == '#') {
      const std::string line = take_comment(text);
      const bool is_end = version > 1 && box.height > 0 && line == kPlaintextEnd;
      has_end |= is_end;
      if (!is_end) version = std::max(version, read_plaintext_comment(text, line, outline));
      has_comment_like_row |= looks_like_row(line);
      if (box.height == 0) y = 0;  // Blank lines among the opening comments are not rows.
    } else if (at_line_end(text)) {
      ++y;
    } else if (box.height == 0 && is_cursor_move(text.ahead())) {
      text.take_line();
    } else {
      if (blanks != indent.value_or(blanks)) {
        text.fail("rows are indented unevenly; " + std::string(kCellHelp));
      }
      indent = blanks;
      row_length = read_row(text, {0, y}, &counts, canvas);
      box = {std::max(box.width, row_length), ++y};
    }
    if (text.peek() == TextReader::kEnd) break;
  }
  if (version > 0) check_rows_and_end(text, box.height > 0, has_end || version == 1);
  if (counts > 0 && canvas.found_nothing())
    text.fail("it has digits and no live cell; " + std::string(kCellHelp));
  if (box.height == 0 || (has_comment_like_row && canvas.found_nothing()))
    refuse_comments_alone(text);
  outline.box = box;
  outline.takes_b0_literally = version == 1;
  if (version == 1) check_whole(text, outline, row_length);
}

void read_life_105(TextReader& text, PatternCanvas& canvas) {
  canvas.outline.position = Point{};
  Point row;
  bool has_comment_like_row = false;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (text.peek() == '#') {
      const std::string line = take_comment(text);
      row = read_directive(text, line, canvas.outline).value_or(row);
      has_comment_like_row |= looks_like_row(line);
    } else {
      read_row(text, row, nullptr, canvas);
      ++row.y;
    }
  }
  if (has_comment_like_row && canvas.found_nothing()) refuse_comments_alone(text);
}

void read_life_106(TextReader& text, PatternCanvas& canvas) {
  canvas.outline.position = Point{};
  Point origin;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (text.peek() == '#') {
      origin = read_directive(text, take_comment(text), canvas.outline).value_or(origin);
    } else {
      canvas.add_run(origin + read_point(text, with_plain_spaces(text.take_line())), 1, Cell::Red);
    }
  }
}

}  // namespace golad
