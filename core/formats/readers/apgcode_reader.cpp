#include "core/formats/readers/readers.h"
#include "core/formats/writers.h"
#include "core/io/text.h"

namespace golad {
namespace {

std::string_view without_address(std::string_view text) {
  constexpr std::string_view kPage = "/object/";
  const std::size_t page = text.substr(0, text.find_first_of(" \n")).find(kPage);
  return page == std::string_view::npos ? text : text.substr(page + kPage.size());
}

/// Gives the number of live cells.
std::uint64_t draw_columns(const TextReader& text, std::string_view columns,
                           PatternCanvas& canvas) {
  std::uint64_t cells = 0;
  Point at;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const char letter = columns[index];
    if (letter == 'y' && ++index == columns.size()) text.fail("the apgcode is cut short");
    const auto digit = static_cast<std::int64_t>(kApgcodeDigits.find(columns[index]));
    if (columns[index] == '_') text.fail("apgcodes of more than two states are not read");
    if (digit < 0) text.fail("unexpected " + in_quotes(columns.substr(index)) + " in an apgcode");
    if (letter == 'z') {
      at = {0, at.y + kApgcodeRows};
    } else if (letter >= 'w') {
      at.x += letter == 'y' ? 4 + digit : 2 + letter - 'w';
    } else {
      for (std::int64_t bits = digit; bits != 0; bits &= bits - 1, ++cells)
        canvas.add_run(at + Point{0, std::countr_zero(static_cast<unsigned>(bits))}, 1, Cell::Red);
      ++at.x;
    }
  }
  return cells;
}

}  // namespace

bool starts_apgcode(std::string_view text) {
  text = without_address(text);
  if (!text.starts_with("xs") && !text.starts_with("xp") && !text.starts_with("xq")) return false;
  const std::size_t end = text.find_first_not_of("0123456789", 2);
  return end > 2 && end != std::string_view::npos && text[end] == '_';
}

void read_apgcode(TextReader& text, PatternCanvas& canvas) {
  const std::string line = text.take_entry();
  const std::vector pieces = split(without_address(line), "/");
  if (pieces.size() > 1) note_rule(text, pieces[1], canvas.outline);
  const std::string_view code = pieces[0];
  const std::size_t bar = code.find('_');
  const std::uint64_t cells = draw_columns(text, code.substr(bar + 1), canvas);
  if (cells == 0) text.fail("the apgcode is cut short");
  if (code[1] == 's' && code.substr(2, bar - 2) != std::to_string(cells)) {
    text.fail(in_quotes(code) + " draws " + counted(cells, "cell") +
              ", not as many as it says; is it whole?");
  }
  if (text.has_more()) text.fail_on_character("give one apgcode, and nothing else");
}

}  // namespace golad
