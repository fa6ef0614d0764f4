#include "core/timeline/edit_text.h"

#include <tuple>
#include "core/base/error.h"
#include "core/formats/save.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad {
namespace {

constexpr std::size_t kLongestQuotedLine = 1 << 21;

/// The words of one line, to be taken in order.
class EditWords {
 public:
  EditWords(std::string_view line, TextReader& text) : words_(split(line)), text_(text) {}

  std::string_view word() {
    if (next_ == words_.size()) throw BadInput("the line is cut short");
    return words_[next_++];
  }

  void finish() const {
    if (next_ < words_.size()) throw BadInput("unexpected " + in_quotes(words_[next_]));
  }

  std::int64_t count(std::int64_t least, std::int64_t most) {
    return parse_integer(word(), least, most);
  }

  Point point() {
    const std::string_view both = word();
    const std::size_t comma = both.find(',');
    const auto x = parse_number<std::int64_t>(both.substr(0, comma));
    const auto y = parse_number<std::int64_t>(both.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y || !kPlane.contains(Point{*x, *y}))
      throw BadInput("expected a place such as 3,-4, not " + in_quotes(both));
    return {*x, *y};
  }

  Rect region() {
    const Point corner = point();
    const Size size = parse_size(word());
    if (size.width > kPlane.right() - corner.x || size.height > kPlane.bottom() - corner.y)
      throw BadInput("the region reaches past the plane");
    return Rect::at(corner, size);
  }

  Cell cell() {
    if (next_ < words_.size() && is_digit(words_[next_][0]))
      return cell_in_state(static_cast<int>(count(2, kMaxStates - 1)), kMaxStates);
    std::array<std::string_view, kCellLetters.size()> names;
    for (std::size_t at = 0; at < names.size(); ++at) names[at] = name_of(static_cast<Cell>(at));
    return static_cast<Cell>(parse_choice(word(), names));
  }

  Pattern cells() { return read_quoted(text_); }

 private:
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
  TextReader& text_;
};

/// Braces take the arguments in their order, which parentheses do not.
Edit read_step(EditWords& in) {
  const std::string_view verb = in.word();
  if (verb == "stroke")
    return std::apply(edits::stroke, std::tuple{in.point(), in.point(),
                                                in.count(1, edits::kWidestBrush), in.cell()});
  if (verb == "clear") return edits::clear(in.region());
  if (verb == "fill") {
    return std::apply(edits::fill,
                      std::tuple{in.region(), Soup{parse_density(in.word()),
                                                   parse_count(in.word(), 0, UINT64_MAX)}});
  }
  if (verb == "recolor") return std::apply(edits::recolor, std::tuple{in.region(), in.cell()});
  if (verb == "paste") {
    const auto mode = static_cast<PasteMode>(parse_choice(in.word(), kPasteModeNames));
    return std::apply(edits::paste, std::tuple{in.point(), std::cref(in.cells().board()), mode});
  }
  if (verb == "graft") return std::apply(edits::graft, std::tuple{in.region(), in.cells()});
  if (verb == "turn") {
    return std::apply(
        edits::transform,
        std::tuple{in.region(), Orientation{in.count(0, 1) == 1, static_cast<int>(in.count(0, 3))},
                   in.point()});
  }
  if (verb == "advance-inside") return edits::advance_inside(in.region());
  if (verb == "advance-outside") return edits::advance_outside(in.region());
  if (verb == "rule")
    return std::apply(edits::set_rule, std::tuple{parse_rule(in.word()).rule,
                                                  static_cast<int>(in.count(1, kMaxColors))});
  if (verb == "edges") return edits::set_edges(parse_any_edges(in.word()));
  if (verb == "table") return edits::set_rule(in.cells().automaton().rule);
  if (verb == "surface") return edits::set_topology(parse_suffix(in.word()));
  if (verb == "size") return edits::set_size(parse_size(in.word()));
  if (verb == "colors") return edits::set_colors(static_cast<int>(in.count(1, kMaxColors)));
  if (verb == "literal-b0") return edits::take_b0_literally();
  throw BadInput("there is no edit " + in_quotes(verb));
}

}  // namespace

std::string to_string(Rect region) {
  return to_string(region.corner()) + ' ' + to_string(region.size());
}

void write_quoted(const PatternView& pattern, const Sink& sink, const WorkContext& context) {
  bool starts_line = true;
  const Sink quoting = [&](std::string_view text) {
    while (!text.empty()) {
      const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
      if (std::exchange(starts_line, text[length - 1] == '\n')) sink("| ");
      sink(text.substr(0, length));
      text.remove_prefix(length);
    }
  };
  write_usually(pattern, quoting, context);
}

OpenedPattern read_quoted(TextReader& text, const WorkContext& context) {
  text.skip_space();
  if (text.peek() != '|') throw BadInput("expected cells, in lines that start with |");
  std::string file;
  for (; text.peek() == '|'; text.skip_space()) {
    text.skip();
    file += text.take_line(kLongestQuotedLine) + '\n';
  }
  return open_pattern({"its cells", std::move(file)}, {}, context);
}

Edit read_edit(std::string_view line, TextReader& text) {
  EditWords words(line, text);
  Edit edit = read_step(words);
  words.finish();
  return edit;
}

}  // namespace golad
