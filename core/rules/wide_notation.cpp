#include "core/rules/wide_notation.h"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad {

namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";
/// As in Golly. It bounds what a rule keeps in memory.
constexpr std::size_t kLongestWideText = 2000;

std::string spans_text(const CountSpans& spans) {
  std::vector<std::string> parts;
  for (const auto [least, most] : spans)
    parts.push_back(least == most ? std::to_string(least) : fmt::format("{}-{}", least, most));
  return join(parts, ",");
}

std::string weights_text(const WideRule& rule) {
  const bool is_short =
      std::ranges::all_of(rule.place_weights, [](int weight) { return std::abs(weight) < 8; });
  std::string text;
  for (const int weight : rule.place_weights) {  // NOLINT(bugprone-signed-char-misuse): numbers
    const int sign = weight >= 0 ? 0 : is_short ? 0x8 : 0x80;
    text += fmt::format("{:0{}x}", sign + std::abs(weight), is_short ? 1 : 2);
  }
  if (!rule.state_weights.empty()) text += ',';
  for (const int weight : rule.state_weights) text += kHexDigits[weight];
  return text;
}

/// A bit for each place but the center.
std::string places_text(std::vector<std::int8_t> places) {
  places.erase(places.begin() + std::ssize(places) / 2);
  std::string text;
  for (std::size_t at = 0; at < places.size(); at += 4)
    text += kHexDigits[8 * places[at] + 4 * places[at + 1] + 2 * places[at + 2] + places[at + 3]];
  return text;
}

class WideParser {
 public:
  explicit WideParser(std::string_view text) : rest_(text) {
    if (text.size() > kLongestWideText) throw BadInput("a rule has at most 2,000 characters");
  }

  Rule parse() && {
    rest_.starts_with('r') ? take_fields() : take_five_numbers();
    if (!rest_.empty()) refuse();
    // With weights, the center has its own.
    const int center = counts_center_ && rule_.shape != WideShape::Weighted ? 1 : 0;
    const std::int32_t most = rule_.most_count();
    for (CountSpans* side : {&rule_.birth, &rule_.survival}) {
      for (CountSpan& span : *side) {
        if (span.most > most + (counts_center_ ? 1 : 0))
          throw BadInput(fmt::format("that neighborhood counts up to {}", most + center));
        const int less = side == &rule_.survival ? center : 0;
        span = {std::max(span.least - less, 0), std::min(span.most - less, most)};
      }
    }
    return rule_of(std::move(rule_), states_);
  }

 private:
  [[noreturn]] static void refuse() {
    throw BadInput(
        "Larger than Life is spelled as R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45");
  }

  bool take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  [[nodiscard]] bool has_digit_at(std::size_t at) const {
    return at < rest_.size() && is_digit(rest_[at]);
  }

  std::int32_t take_number(std::string_view after = "") {
    const bool is_there = take(after);
    const std::optional number =
        parse_number<std::int32_t>(take_while(rest_, kHexDigits.substr(0, 10)));
    if (!is_there || !number) refuse();
    return *number;
  }

  static CountSpan checked(CountSpan span) {
    if (span.least > span.most)
      throw BadInput(fmt::format("the counts from {} to {} run backwards", span.least, span.most));
    return span;
  }

  CountSpans take_spans(std::string_view after) {
    if (!take(after)) refuse();
    CountSpans spans;
    while (has_digit_at(0) || (!spans.empty() && has_digit_at(1) && take(","))) {
      const std::int32_t least = take_number();
      spans.push_back(checked({least, take("..") || take("-") ? take_number() : least}));
    }
    return spans;
  }

  void check_range() const {
    if (rule_.range < 1 || rule_.range > most_range_of(rule_.shape))
      throw BadInput(
          fmt::format("that neighborhood's range is 1 to {}", most_range_of(rule_.shape)));
  }

  void take_five_numbers() {
    rule_.range = take_number();
    check_range();
    for (CountSpans* side : {&rule_.birth, &rule_.survival})
      *side = {checked({take_number(","), take_number(",")})};
    counts_center_ = true;
  }

  void take_fields() {
    rule_.range = take_number("r");
    states_ = std::max(take_number(",c"), 2);
    if (states_ > kMaxStates) throw BadInput("a rule has at most 256 states");
    counts_center_ = !take(",m0") && take(",m1");
    rule_.survival = take_spans(",s");
    rule_.birth = take_spans(",b");
    if (take(",n")) take_shape();
    check_range();
  }

  void take_shape() {
    const std::string letters = lowercase(kWideShapeLetters);
    const std::size_t index = rest_.empty() ? std::string::npos : letters.find(rest_[0]);
    if (index == std::string::npos)
      throw BadInput(fmt::format("N is followed by one of {}", kWideShapeLetters));
    rest_.remove_prefix(1);
    rule_.shape = static_cast<WideShape>(kWideShapeLetters[index]);
    if (rule_.shape != WideShape::Weighted && rule_.shape != WideShape::Custom) return;

    check_range();
    const std::size_t side = 2 * static_cast<std::size_t>(rule_.range) + 1;
    rule_.shape == WideShape::Weighted ? take_weights(side * side) : take_places(side * side);
    rule_.stated_tiling = take("h")   ? Tiling::Hexagonal
                          : take("l") ? Tiling::Triangular
                                      : Tiling::Square;
  }

  void take_places(std::size_t places) {
    const std::string_view digits = take_while(rest_, kHexDigits);
    if (digits.size() != places / 4)
      throw BadInput(fmt::format("at that range, N@ takes {} hex digits", places / 4));
    for (std::size_t place = 0; place + 1 < places; ++place) {
      if (place == places / 2) rule_.place_weights.push_back(0);
      rule_.place_weights.push_back(
          static_cast<std::int8_t>(kHexDigits.find(digits[place / 4]) >> (3 - place % 4) & 1));
    }
  }

  void take_weights(std::size_t places) {
    const std::string_view digits = take_while(rest_, kHexDigits);
    if (digits.size() != places && digits.size() != 2 * places)
      throw BadInput(
          fmt::format("at that range, NW takes {} or {} hex digits", places, 2 * places));
    const std::size_t length = digits.size() / places;
    const int sign = length == 1 ? 0x8 : 0x80;
    for (std::size_t place = 0; place < places; ++place) {
      int bits = 0;
      for (const char digit : digits.substr(place * length, length))
        bits = 16 * bits + static_cast<int>(kHexDigits.find(digit));
      rule_.place_weights.push_back(static_cast<std::int8_t>(bits >= sign ? sign - bits : bits));
    }

    if (!take(",")) return;
    for (const char digit : take_while(rest_, kHexDigits))
      rule_.state_weights.push_back(kHexDigits.find(digit));
    if (std::ssize(rule_.state_weights) != states_)
      throw BadInput(fmt::format("it needs a weight for each of its {} states", states_));
  }

  std::string_view rest_;
  WideRule rule_;
  int states_ = 2;
  bool counts_center_ = false;
};

}  // namespace

std::string wide_notation_of(const WideRule& rule, int states) {
  const auto letter = static_cast<char>(rule.shape);
  // Under B0, Golly miscounts by one in a rule that is spelled with M1.
  if (rule.birth.size() == 1 && rule.survival.size() == 1 && rule.place_weights.empty() &&
      !has_count(rule.birth, 0)) {
    return fmt::format("R{},C{},M1,S{}..{},B{}..{},N{}", rule.range, states > 2 ? states : 0,
                       rule.survival[0].least + 1, rule.survival[0].most + 1, rule.birth[0].least,
                       rule.birth[0].most, letter);
  }
  std::string text = fmt::format("R{},C{},S{},B{}", rule.range, states, spans_text(rule.survival),
                                 spans_text(rule.birth));
  if (rule.shape != WideShape::Moore) text += fmt::format(",N{}", letter);
  if (rule.shape == WideShape::Weighted) text += weights_text(rule);
  if (rule.shape == WideShape::Custom) text += places_text(rule.place_weights);
  return text + std::array{"", "H", "L"}[static_cast<int>(rule.stated_tiling)];
}

bool looks_wide(std::string_view text) {
  if (text.starts_with('r')) text.remove_prefix(1);
  const std::size_t end = text.find_first_not_of(kHexDigits.substr(0, 10));
  return end > 0 && end != std::string_view::npos && text[end] == ',';
}

ParsedNotation parse_wide_notation(std::string_view text) {
  try {
    return {WideParser(text).parse()};
  } catch (const BadInput& error) {
    return {.fault = error.what()};
  }
}

}  // namespace golad
