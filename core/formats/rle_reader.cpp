#include "core/base/text.h"
#include "core/formats/readers.h"

namespace golad {
namespace {

constexpr std::string_view kSeparators = " \t=,;";

/// "#CXRLE Pos=-3,4 Gen=100".
void read_extended_line(const TextReader& text, const std::string& line, Outline& outline) {
  const std::vector words = split(line, kSeparators);
  const auto word = [&](std::size_t at) { return at < words.size() ? words[at] : ""; };
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at] == "gen") outline.generation = read_generation(text, word(at + 1));
    if (words[at] == "pos") {
      outline.position = {read_coordinate(text, word(at + 1)), read_coordinate(text, word(at + 2))};
    }
  }
}

void read_comment(TextReader& text, Outline& outline) {
  const std::string line = text.take_line();
  const std::string lower = lowercase(line);
  if (line.starts_with("#r") && line.size() > 2 && is_blank(line[2])) {
    note_rule(text, line.substr(2), outline);
  }
  if (lower.starts_with("#cxrle")) read_extended_line(text, lower, outline);
}

/// "x = 3, y = 3, rule = B3/S23". The rule may have commas of its own.
void read_header(TextReader& text, Outline& outline) {
  const std::string line = text.take_line();
  const std::string lower = lowercase(line);
  constexpr std::string_view kRule = "rule";
  const std::size_t rule_at = lower.find(kRule);
  const std::vector words = split(std::string_view(lower).substr(0, rule_at), kSeparators);
  if (words.size() != 4 || words[2] != "y") {
    text.fail("the header should look like \"x = 3, y = 3, rule = B3/S23\"");
  }
  outline.box = {read_coordinate(text, words[1]), read_coordinate(text, words[3])};
  if (outline.box->width < 0 || outline.box->height < 0) text.fail("the header's size is negative");
  if (rule_at == std::string::npos) return;
  const std::size_t first = line.find_first_not_of(kSeparators, rule_at + kRule.size());
  if (first == std::string::npos) return;
  note_rule(text, line.substr(first, line.find_last_not_of(kSeparators) + 1 - first), outline);
}

/// A count may be split across lines. Without one, a run is one cell long.
std::int64_t read_count(TextReader& text) {
  if (!is_digit(text.peek())) return 1;
  std::int64_t count = 0;
  for (; is_digit(text.peek()); text.skip_space()) {
    if (count >= kLargestCoordinate / 10) text.fail("a run is longer than any board");
    count = count * 10 + (text.peek() - '0');
    text.skip();
  }
  if (count == 0) text.fail("a run has a count of 0");
  if (text.peek() == TextReader::kEnd) text.fail("the file ends in the middle of a run");
  return count;
}

Cell read_cell(TextReader& text, Canvas& canvas) {
  const int letter = text.peek();
  if (letter == 'b' || letter == '.') return Cell::Dead;
  if (letter == 'o' || letter == 'x' || letter == 'y') return Cell::Red;
  const std::optional cell = cell_of_letter(static_cast<char>(letter));
  if (!cell) text.fail_on_character("RLE cells are b or . (dead), o (live) and A to E (colors)");
  canvas.note_letter(*cell);
  return *cell;
}

}  // namespace

void read_rle(TextReader& text, Canvas& canvas) {
  for (text.skip_space(); text.peek() == '#'; text.skip_space()) read_comment(text, canvas.outline);
  if (starts_rle_header(text.ahead())) read_header(text, canvas.outline);

  Point at;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (text.peek() == '#') {
      read_comment(text, canvas.outline);
      continue;
    }
    const std::int64_t count = read_count(text);
    if (text.peek() == '!') return;
    if (text.peek() == '$') {
      at = {0, at.y + count};
    } else {
      const Cell cell = read_cell(text, canvas);
      if (cell != Cell::Dead) canvas.add_run(at, count, cell);
      at.x += count;
    }
    if (std::max(at.x, at.y) > kLargestCoordinate)
      text.fail("the pattern is larger than any board");
    text.skip();
  }
  // People leave out the "!", but the programs that write a position never do.
  const Outline& outline = canvas.outline;
  if (outline.position && outline.box && at.y + 1 < outline.box->height)
    text.fail(
        "the file seems cut short: rows are missing, and so is the \"!\"; add that if it is whole");
}

}  // namespace golad
