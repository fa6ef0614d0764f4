#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/letter_case.h"
#include "core/base/vector_of.h"

namespace golad {

inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

constexpr bool is_digit(int c) { return c >= '0' && c <= '9'; }
constexpr bool is_blank(int c) { return c == ' ' || c == '\t'; }

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string capitalized(std::string_view text);
/// The pieces of `text` between any of `separators`, without the empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators = " \t");

/// `pieces` with `separator` between each two.
template <class Pieces>
[[nodiscard]] std::string join(const Pieces& pieces, std::string_view separator) {
  std::string text;
  for (bool is_first = true; const auto& piece : pieces)
    text.append(std::exchange(is_first, false) ? "" : separator).append(piece);
  return text;
}
/// The same for what `text_of` makes of each item.
template <class Items, class TextOf>
[[nodiscard]] std::string join(const Items& items, std::string_view separator, TextOf text_of) {
  return join(vector_of(items, text_of), separator);
}

/// Somebody's text, made safe to show: what would steer a terminal or turn the line around, and
/// bytes that are not UTF-8, come out as escapes.
[[nodiscard]] std::string printable(std::string_view text);

/// Somebody's text, made fit for a one-line message: in quotes, short, with odd bytes escaped.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// Somebody's text, made to stay text in HTML or SVG, within an attribute too.
[[nodiscard]] std::string as_markup(std::string_view text);

/// "1,234,567".
[[nodiscard]] std::string with_commas(unsigned __int128 number);

/// "56.1 billion".
[[nodiscard]] std::string large_number(double number);

/// "1 action", "2 actions".
[[nodiscard]] std::string counted(unsigned long long count, std::string_view noun);
/// Removes from the start of `text` all that are among `characters`, and gives them.
inline std::string_view take_while(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

/// "2:05", rounded up.
[[nodiscard]] std::string clock_text(long long milliseconds);

/// The number that is all of `text`, if it is one and fits.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text, int base = 10) {
  Number number{};
  const char* end = text.data() + text.size();
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the end
  const auto result = std::from_chars(text.data(), end, number, base);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return number;
}

}  // namespace golad
