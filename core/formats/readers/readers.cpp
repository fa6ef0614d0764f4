#include "core/formats/readers/readers.h"

#include <algorithm>

#include "core/formats/ios_board.h"
#include "core/formats/readers/comments.h"
#include "core/formats/readers/rle_header.h"
#include "core/formats/writers.h"
#include "core/io/copied_text.h"
#include "core/io/text.h"

namespace golad {
namespace {

/// An RLE body without a header can begin like a picture, but soon has a count or a row's end.
bool looks_like_picture(std::string_view text) {
  return std::ranges::none_of(split(text, "\n"), [](std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('!') || line.starts_with('#')) return false;
    return line.find_first_of("$!bxy123456789") != std::string_view::npos;
  });
}

/// For a text that does not start as any one format must.
PatternReader guess_reader(TextReader& text, bool has_blocks) {
  const std::string start(text.ahead());
  const bool is_rle = skip_to_rle(text, [&] { text.take_line(); }) == RleStart::Header;
  // A post may start with a link, but a page's own markup would be all through its pattern.
  if (is_web_page(start) && (!is_rle || start.starts_with('<'))) {
    throw BadInput(text.name() +
                   ": a web page or its address, not a pattern; copy the pattern's own text from "
                   "the page, or download its raw file");
  }
  if (is_rle) return read_rle_in_prose;
  if (!looks_like_picture(start)) return read_rle;
  return has_blocks ? read_life_105 : read_plaintext;
}

}  // namespace

PatternReader choose_reader(TextReader& text) {
  text.skip_space();
  if (text.peek() == TextReader::kEnd)
    throw BadInput(text.name() + ": it is empty; copy or save the pattern again");
  if (text.ahead().starts_with("[M2]")) return read_macrocell;
  PatternReader declared = nullptr;
  bool has_blocks = false;
  for (; text.peek() == '#'; text.skip_space()) {
    const std::string line = lowercase(text.take_line());
    if (line.starts_with("#mcell")) return read_mcell;
    if (line.starts_with("#life 1.05")) declared = read_life_105;
    if (line.starts_with("#life 1.06")) declared = read_life_106;
    has_blocks = has_blocks || value_after("#P", line);
  }
  if (text.ahead().starts_with(kSandboxTag))
    throw BadInput(text.name() + " is a whole sandbox, not a pattern; open it with golad view");
  if (starts_apgcode(text.ahead())) return read_apgcode;
  if (starts_rle_header(text.ahead())) return read_rle;
  if (is_ios_sandbox(text.ahead())) return read_ios_board;
  if (declared != nullptr) return declared;
  if (text.peek() == TextReader::kEnd) refuse_comments_alone(text);
  return text.peek() == '!' ? read_plaintext : guess_reader(text, has_blocks);
}

void note_possible_cut(std::string_view sign, Outline& outline) {
  outline.warnings.push_back("it may be cut short: " + std::string(sign));
}

void refuse_missing_end(const TextReader& text, std::string_view mark) {
  text.fail("the file is cut short: it has no line " + in_quotes(mark) +
            "; add that at its end if it is whole");
}

void refuse_comments_alone(const TextReader& text) {
  throw BadInput(text.name() +
                 ": only comments, no pattern; a line that starts with # or ! is a comment, and "
                 "live cells are drawn with O or *");
}

std::int64_t read_coordinate(const TextReader& text, std::string_view number) {
  const auto value = parse_number<std::int64_t>(number.substr(number.starts_with('+') ? 1 : 0));
  if (!value || *value > kLargestCoordinate || *value < -kLargestCoordinate) {
    text.fail(in_quotes(number) + " is not a whole number between -2^60 and 2^60");
  }
  return *value;
}

std::uint64_t read_generation(const TextReader& text, std::string_view number) {
  const auto value = parse_number<std::int64_t>(trimmed(number));
  if (!value || *value < 0)
    text.fail(in_quotes(number) + " is not a generation from 0 to 2^63 - 1");
  return *value;
}

}  // namespace golad
