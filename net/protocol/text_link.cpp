#include "net/protocol/text_link.h"

#include <fmt/core.h>

#include <boost/url/encode.hpp>
#include <boost/url/grammar/alnum_chars.hpp>
#include <boost/url/grammar/lut_chars.hpp>
#include <boost/url/pct_string_view.hpp>

#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/io/text.h"
#include "net/protocol/link.h"

namespace golad::net {
namespace {

constexpr std::string_view kTextMark = "#open=";
constexpr std::string_view kPatternMark = "#pattern=";

/// The characters that no mail or chat takes for the end of a link, or for markup.
constexpr auto kUnescaped =
    boost::urls::grammar::lut_chars(boost::urls::grammar::alnum_chars) + "$-/:=";

std::string_view fragment_of(std::string_view link) {
  return link.substr(std::min(link.find('#'), link.size()));
}

std::string percent_decoded(std::string_view code) {
  const auto checked = boost::urls::make_pct_string_view(code);
  if (!checked) throw BadInput("the link is damaged or cut short: each % needs two hex digits");
  return checked->decode();
}

/// A game or a sandbox has a last line, "end", on which a game may have its checksum.
bool lacks_its_end(std::string_view text) {
  constexpr std::string_view kWholeEnd = "\nend 0123456789abcdef";
  if (!text.starts_with("GOLAD ") && !text.starts_with("# GOLAD ")) return false;
  const std::size_t end = lowercase(text).rfind("\nend");
  if (end == std::string::npos) return true;
  const std::string_view last = text.substr(end);
  return !last.ends_with('\n') && split(last).size() == 2 && last.size() < kWholeEnd.size();
}

}  // namespace

std::string link_holding(std::string_view site, const std::function<void(const Sink&)>& write) {
  std::string link = fmt::format("{}{}", site, kTextMark);
  write([&](std::string_view text) {
    link += boost::urls::encode(text.substr(0, kLongestTextLink), kUnescaped);
    if (link.size() > kLongestTextLink) {
      throw BadInput(fmt::format("a link may have {} characters at most; save this as a file",
                                 with_commas(kLongestTextLink)));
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
  if (lacks_its_end(text))
    throw BadInput("the link seems cut short; ask for all of it, or for a file in its place");
  return fragment.starts_with(kTextMark) ? TextReader("link", text) : built_in_pattern(text).open();
}

}  // namespace golad::net
