#include "core/io/value_parsers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad {

void fail_expecting(std::string_view what, std::string_view text) {
  throw BadInput(fmt::format("expected {}, not {}", what, in_quotes(text)));
}

std::optional<std::uint64_t> parse_whole(std::string_view text) {
  const std::size_t sign = text.find_first_of("eE^");
  if (sign == std::string_view::npos) return parse_number<std::uint64_t>(text);
  const bool is_power = text[sign] == '^';
  std::string digits(text.substr(0, sign));
  const std::size_t point = is_power ? std::string::npos : digits.find('.');
  const std::size_t decimals =
      point == std::string::npos ? 0 : digits.erase(point, 1).size() - point;
  const auto first = parse_number<std::uint64_t>(digits);
  const auto exponent = parse_number<std::uint8_t>(text.substr(sign + 1));
  if (!first || !exponent || *exponent < decimals) return std::nullopt;
  std::uint64_t number = is_power ? 1 : *first;
  for (std::size_t done = decimals; done < *exponent; ++done) {
    if (__builtin_mul_overflow(number, is_power ? *first : 10, &number)) return std::nullopt;
  }
  return number;
}

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const std::optional count = parse_whole(text);
  if (count && *count >= least && *count <= most) return *count;
  fail_expecting(fmt::format("a whole number from {} to {}", least, most), text);
}

std::uint64_t parse_grouped_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  text = trimmed(text);
  std::string digits(text);
  std::erase(digits, ',');
  // "1,5" is not fifteen.
  const std::optional number = parse_number<std::uint64_t>(digits);
  return parse_count(number && with_commas(*number) == text ? digits : text, least, most);
}

double parse_density(std::string_view text) {
  const auto density = parse_real(text);
  if (density && *density >= 0 && *density <= 1) return *density;
  fail_expecting("a number from 0 to 1", text);
}

double parse_bytes(std::string_view text) {
  const std::string lower = lowercase(trimmed(text));
  const std::size_t unit_at = std::min(lower.find_first_not_of("0123456789."), lower.size());
  const std::optional number = parse_real(lower.substr(0, unit_at));
  const std::string_view unit = trimmed(std::string_view(lower).substr(unit_at));
  double bytes = number.value_or(0);
  for (const std::string prefix : {"k", "m", "g", "t"}) {
    bytes *= 1024;
    if (bytes > 0 && (unit == prefix || unit == prefix + "b" || unit == prefix + "ib"))
      return bytes;
  }
  throw BadInput(in_quotes(text) + " should be a size such as 500M or 2G");
}

bool parse_switch(std::string_view text) {
  return parse_choice(text, std::array{switch_text(false), switch_text(true)}) == 1;
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, lowercase(text), lowercase);
  if (found == names.end()) fail_expecting("one of " + join(names, ", "), text);
  return found - names.begin();
}

// Emscripten's library has no from_chars for these.
std::optional<double> parse_real(std::string_view text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> std::noskipws >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

}  // namespace golad
