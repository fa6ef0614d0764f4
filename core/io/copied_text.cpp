#include "core/io/copied_text.h"

#include <algorithm>

#include "core/io/text.h"

namespace golad {
namespace {

using Texts = std::initializer_list<std::string_view>;

bool starts_with_any(std::string_view text, Texts starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) {
    return lowercase(text.substr(0, start.size())) == start;
  });
}

}  // namespace

std::size_t web_blank_length(std::string_view text) {
  for (const std::string_view blank : Texts{"\u00a0", "\u202f", "\u200b", kByteOrderMark}) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain(text);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (static_cast<unsigned char>(text[at]) >= 0x80)
      std::fill_n(&plain[at], web_blank_length(text.substr(at)), ' ');
  }
  return plain;
}

bool opens_code(std::string_view text) {
  text = trimmed(text);
  return std::ranges::any_of(
      Texts{"[code]", "<code>", "<pre>", "code:", "select all", "`"}, [&](std::string_view end) {
        return text.size() >= end.size() && has_ending(text.substr(text.size() - end.size()), end);
      });
}

bool closes_code(std::string_view text) { return starts_with_any(text, {"[/", "</", "`", "~~~"}); }

bool is_web_page(std::string_view text) {
  return starts_with_any(text, {"<!doctype", "<html", "<?xml", "<head", "<body", "<!--", "<meta",
                                "http://", "https://"});
}

}  // namespace golad
