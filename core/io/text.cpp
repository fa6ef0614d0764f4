#include "core/io/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace golad {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string capitalized(std::string_view text) {
  std::string result(text);
  if (!text.empty())
    result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::string printable(std::string_view text) {
  const std::string quoted = fmt::format("{:?}", text);
  std::string shown;
  for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
    // Outside quotes, these two need no escape.
    if (quoted[at] == '\\' && (quoted[at + 1] == '\\' || quoted[at + 1] == '"')) ++at;
    shown += quoted[at];
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return fmt::format("{:?}{}", text.substr(0, kLongest), text.size() > kLongest ? "..." : "");
}

std::string with_commas(unsigned __int128 number) {
  if (number < 1000) return fmt::format("{}", number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string large_number(double number) {
  constexpr std::array kScales{"", " thousand", " million", " billion", " trillion"};
  if (number >= 999.5e12) return fmt::format("{:.3g}", number);
  std::size_t scale = 0;
  for (; number >= 999.5 && scale + 1 < kScales.size(); ++scale) number /= 1000;
  return fmt::format("{:.3g}{}", number, kScales[scale]);
}

std::string counted(unsigned long long count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string clock_text(long long milliseconds) {
  const long long seconds = (std::max(milliseconds, 0LL) + 999) / 1000;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char c : printable(text)) {
    const bool is_special = std::string_view("<>&'\"").find(c) != std::string_view::npos;
    markup += is_special ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return markup;
}

}  // namespace golad
