#include "net/protocol/text_link.h"

#include <fmt/core.h>

#include <charconv>

#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/io/text.h"
#include "net/protocol/link.h"

namespace golad::net {
namespace {

constexpr std::string_view kTextMark = "#open=";
constexpr std::string_view kPatternMark = "#pattern=";
constexpr std::size_t kLongestTextLink = 500'000;

/// Those that no mail or chat takes for the end of a link, or for markup.
bool stands_for_itself(char letter) {
  return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         std::string_view("$-/:=").find(letter) != std::string_view::npos;
}

std::string_view fragment_of(std::string_view link) {
  return link.substr(std::min(link.find('#'), link.size()));
}

std::string percent_decoded(std::string_view code) {
  std::string text;
  for (; !code.empty(); code.remove_prefix(code[0] == '%' ? 3 : 1)) {
    auto byte = static_cast<unsigned char>(code[0]);
    if (byte == '%' &&
        (code.size() < 3 || std::from_chars(&code[1], &code[2] + 1, byte, 16).ptr != &code[2] + 1))
      throw BadInput("the link is damaged or cut short: each % needs two hex digits");
    text += static_cast<char>(byte);
  }
  return text;
}

}  // namespace

std::string link_holding(std::string_view site, const std::function<void(const Sink&)>& write) {
  std::string link = fmt::format("{}{}", site, kTextMark);
  write([&](std::string_view text) {
    for (const char letter : text) {
      link += stands_for_itself(letter)
                  ? std::string(1, letter)
                  : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
      if (link.size() > kLongestTextLink) {
        throw BadInput(fmt::format("a link may have {} characters at most; save this as a file",
                                   with_commas(kLongestTextLink)));
      }
    }
  });
  return link;
}

bool holds_text(std::string_view link) {
  return is_url(link) &&
         (fragment_of(link).starts_with(kTextMark) || fragment_of(link).starts_with(kPatternMark));
}

TextReader text_in_link(std::string_view link) {
  if (!holds_text(link)) throw BadInput("the link holds no game and no pattern");
  const std::string_view fragment = fragment_of(unwrapped(link));
  const std::string text = percent_decoded(fragment.substr(fragment.find('=') + 1));
  return fragment.starts_with(kTextMark) ? TextReader("link", text) : built_in_pattern(text).open();
}

}  // namespace golad::net
