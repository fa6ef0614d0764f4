#include <fmt/core.h>

#include "core/formats/readers/comments.h"
#include "core/formats/readers/readers.h"
#include "core/formats/readers/rle_header.h"
#include "core/formats/writers.h"
#include "core/io/copied_text.h"
#include "core/io/text.h"

namespace golad {
namespace {

constexpr std::string_view kRleCellHelp =
    "RLE cells are b or . (dead), o (live) and A to E (colors)";

/// "#CXRLE Pos=-3,4 Gen=100".
void read_extended_line(const TextReader& text, const std::string& line, Outline& outline) {
  const std::vector words = split(line, " \t=,;");
  const auto word = [&](std::size_t at) { return at < words.size() ? words[at] : ""; };
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at] == "gen") outline.generation = read_generation(text, word(at + 1));
    if (words[at] == "pos") {
      outline.position = {read_coordinate(text, word(at + 1)), read_coordinate(text, word(at + 2))};
    }
  }
}

void read_comment(const TextReader& text, std::string_view line, Outline& outline) {
  const std::string lower = lowercase(line);
  if (lower.starts_with("#cxrle"))
    return read_extended_line(text, with_plain_spaces(lower), outline);
  if (const auto rule = rule_in_comment(line); rule && line.starts_with("#r"))
    return note_rule(text, *rule, outline);
  // Where other programs put the pattern, and what they call the file.
  if (value_after("#P", line) || value_after("#R", line) || lower.starts_with("#life 1.0")) return;
  keep_note(line, outline);
}

/// A count may be split across lines. Without one, a run is one cell long.
std::int64_t read_run_length(TextReader& text) {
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

bool is_state_letter(int letter) { return letter >= 'A' && letter < 'A' + kStateLetters; }

/// `prefix` is 1 after a p, 2 after a q, and so on.
Cell read_state(TextReader& text, int prefix, PatternCanvas& canvas) {
  const int state = prefix * kStateLetters + text.peek() - 'A' + 1;
  if (canvas.outline.has_rule_states()) {
    const Cell cell = read_rule_state(text, state, canvas.outline);
    text.skip();
    return cell;
  }
  if (state > std::ssize(kLiveCells)) {
    canvas.outline.has_more_states = true;
    if (prefix > 0) text.fail(fmt::format("unexpected state {}; {}", state, kRleCellHelp));
    text.fail_on_character(kRleCellHelp);
  }
  const Cell cell = kLiveCells[state - 1];
  canvas.outline.note_color(cell);
  text.skip();
  return cell;
}

Cell read_cell(TextReader& text, PatternCanvas& canvas) {
  const int letter = text.peek();
  if (letter == 'b' || letter == '.' || letter == 'o') {
    text.skip();
    return letter == 'o' ? Cell::Red : Cell::Dead;
  }
  if (is_state_letter(letter)) return read_state(text, 0, canvas);
  // Old collections use these letters alone for live cells. Without a header, most are just words.
  if (letter < (canvas.outline.box ? 'p' : 'x') || letter > 'y')
    text.fail_on_character(kRleCellHelp);
  text.skip();
  return is_state_letter(text.peek()) ? read_state(text, letter - 'o', canvas) : Cell::Red;
}

/// Whether what is no run starts here: the end of a forum's code, or the next pattern.
bool at_other_text(TextReader& text) {
  const int next = text.peek();
  if (next == 'x' || next == 'X') return starts_rle_header(text.ahead());
  return (next == '[' || next == '<' || next == '`' || next == '~') && closes_code(text.ahead());
}

struct BodyEnd {
  /// How many rows were begun, if they stop without a "!".
  std::optional<std::int64_t> unfinished_rows;
  bool has_comment_like_row = false;
  bool has_z = false;
};

BodyEnd read_body(TextReader& text, PatternCanvas& canvas) {
  BodyEnd end;
  Point at;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    if (canvas.outline.box && at_other_text(text)) break;
    if (text.peek() == '#') {
      const std::string line = take_comment(text);
      read_comment(text, line, canvas.outline);
      end.has_comment_like_row |= looks_like_row(line);
      continue;
    }
    const std::int64_t count = read_run_length(text);
    if (text.peek() == '!') {
      text.skip();
      return end;
    }
    if (text.peek() == '$') {
      at = {0, at.y + count};
      text.skip();
    } else if (text.peek() == 'z' && canvas.outline.box) {
      end.has_z = true;
      text.skip();
    } else {
      const Cell cell = read_cell(text, canvas);
      if (cell != Cell::Dead) canvas.add_run(at, count, cell);
      at.x += count;
    }
    if (std::max(at.x, at.y) > kLargestCoordinate)
      text.fail("the pattern is larger than any board");
  }
  end.unfinished_rows = at.y + (at.x > 0 ? 1 : 0);
  return end;
}

/// People leave out the "!", but the programs that write a position, as we do, never do.
void judge_missing_end(const TextReader& text, std::int64_t rows, Outline& outline) {
  if (outline.position)
    text.fail("the file is cut short: it does not end in \"!\"; add that if it is whole");
  const bool lacks_rows = outline.box && rows < outline.box->height;
  note_possible_cut(lacks_rows ? fmt::format("it has {} of its header's {}, and no \"!\"",
                                             with_commas(rows), counted(outline.box->height, "row"))
                               : "it does not end in \"!\"",
                    outline);
}

/// Comments after the cells belong to this pattern, unless another follows.
void read_rest(TextReader& text, Outline& outline) {
  Outline with_rest = outline;
  if (skip_to_rle(text, [&] { keep_note(take_comment(text), with_rest); }) == RleStart::None) {
    outline = std::move(with_rest);
  } else {
    outline.warnings.emplace_back("it holds several patterns, and only the first was read");
  }
}

}  // namespace

void read_rle(TextReader& text, PatternCanvas& canvas) {
  Outline& outline = canvas.outline;
  bool has_comment_like_row = false;
  const auto read_comments = [&] {
    for (text.skip_space(); text.peek() == '#'; text.skip_space()) {
      const std::string line = take_comment(text);
      read_comment(text, line, outline);
      has_comment_like_row |= outline.box && looks_like_row(line);
    }
  };
  read_comments();
  // Of several headers before the cells, the last counts, as in Golly.
  while (starts_rle_header(text.ahead())) {
    read_rle_header(text, outline);
    read_comments();
  }
  const BodyEnd end = read_body(text, canvas);
  if ((has_comment_like_row || end.has_comment_like_row) && canvas.found_nothing())
    refuse_comments_alone(text);
  if (end.has_z) {
    outline.warnings.emplace_back(
        "its runs of z were dropped, as Golly does; LifeViewer takes them for live cells, so write "
        "o for z to have that");
  }
  if (end.unfinished_rows) judge_missing_end(text, *end.unfinished_rows, outline);
  if (canvas.measuring()) read_rest(text, outline);
}

void read_rle_in_prose(TextReader& text, PatternCanvas& canvas) {
  static_cast<void>(
      skip_to_rle(text, [&] { read_comment(text, take_comment(text), canvas.outline); }));
  read_rle(text, canvas);
}

}  // namespace golad
