#include "net/protocol/link.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::net {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr std::size_t kLongestLink = 2000;
constexpr std::size_t kNowhere = std::string_view::npos;

std::uint16_t usual_port(bool is_secure) { return is_secure ? 443 : 80; }

bool has_only(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == kNowhere;
}

/// The letters and digits that `text` starts with. A messenger may put anything else after them.
std::string_view first_word(std::string_view text) {
  const auto is_part = [](char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  return text.substr(0, std::ranges::find_if_not(text, is_part) - text.begin());
}

/// Where a secret would start in what follows /game/: after a #, which may have been escaped.
std::size_t start_of_secret(std::string_view text) {
  std::size_t start = kNowhere;
  for (const std::string_view mark : {"#", "%23", "%2523"}) {
    if (const std::size_t at = text.find(mark); at != kNowhere)
      start = std::min(start, at + mark.size());
  }
  return start;
}

std::string read_digits(std::string_view text, std::size_t count, std::string_view what) {
  std::string digits = lowercase(text);
  if (digits.size() == count && has_only(digits, kHexDigits)) return digits;
  throw BadInput(
      fmt::format("the link is {}: {} should be {} hex digits; ask for the whole link again",
                  digits.size() < count ? "cut short" : "damaged", what, count));
}

/// Boost.URL 1.81 cannot do this: it refuses a name that starts as an IPv4 address does.
void read_authority(std::string_view text, Address& address) {
  const bool is_bracketed = text.starts_with('[') && text.find(']') != kNowhere;
  const std::size_t end = is_bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
  address.host = lowercase(is_bracketed ? text.substr(1, end - 2) : text.substr(0, end));
  if (address.host.empty() ||
      !has_only(address.host,
                is_bracketed ? "0123456789abcdef:." : "0123456789abcdefghijklmnopqrstuvwxyz.-_"))
    throw BadInput("the address should name a server, as http://example.org:8080 does");
  address.port = usual_port(address.is_secure);
  if (end == text.size()) return;
  address.port = parse_number<std::uint16_t>(text.substr(end + 1)).value_or(0);
  if (text[end] != ':' || address.port == 0)
    throw BadInput("the port of the address should be a number from 1 to 65535");
}

}  // namespace

std::string Address::authority() const {
  const std::string name = host.find(':') == kNowhere ? host : '[' + host + ']';
  return port == usual_port(is_secure) ? name : fmt::format("{}:{}", name, port);
}

bool Address::is_local() const {
  return host == "localhost" || host == "::1" ||
         (host.starts_with("127.") && has_only(host, "0123456789."));
}

std::string_view unwrapped(std::string_view text) {
  constexpr std::array<std::string_view, 16> kWrappings{
      " ",  "\t", "\r", "\n", "<", ">", "(",      ")",
      "\"", "'",  ".",  ",",  "“", "”", "\u00a0", kByteOrderMark};
  for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
    for (const std::string_view wrapping : kWrappings) {
      if (text.starts_with(wrapping)) text.remove_prefix(wrapping.size());
      if (text.ends_with(wrapping)) text.remove_suffix(wrapping.size());
    }
  }
  return text;
}

bool is_url(std::string_view text) {
  const std::string start = lowercase(unwrapped(text).substr(0, 8));
  return std::ranges::any_of(std::array{"http://", "https://", "ws://", "wss://"},
                             [&](const char* scheme) { return start.starts_with(scheme); });
}

bool names_game(std::string_view text) {
  return text.substr(0, text.find('#')).find(kGamePath) != kNowhere;
}

bool is_game_id(std::string_view text) {
  return text.size() == kGameDigits && has_only(text, kHexDigits);
}

bool is_game_link(std::string_view text) {
  if (!names_game(text)) return false;
  if (is_url(text)) return true;
  text = unwrapped(text);
  const std::string_view rest = text.substr(text.find(kGamePath) + kGamePath.size());
  const std::string game = lowercase(first_word(rest));
  return text.find_first_of(" \n") == kNowhere && !text.starts_with('/') &&
         has_only(game, kHexDigits) &&
         (game.size() == kGameDigits || start_of_secret(rest) != kNowhere);
}

std::string without_secrets(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t start = start_of_secret(text);
    if (start == kNowhere) break;
    const std::size_t length = first_word(text.substr(start)).size();
    const std::string_view before = text.substr(0, start);
    // A message may quote only the end of a link, or only its start.
    const bool is_secret = length >= kSecretDigits / 2 ||
                           before.substr(before.rfind(' ') + 1).find(kGamePath) != kNowhere;
    const bool hides =
        is_secret && length > 0 &&
        has_only(lowercase(text.substr(start, std::min(length, kSecretDigits / 2))), kHexDigits);
    safe.append(before).append(hides ? "…" : text.substr(start, length));
    text.remove_prefix(start + length);
  }
  safe.append(text);
  // A secret that a space has parted from its link is quoted as a word of its own.
  for (std::size_t quote = safe.find('"'); quote != kNowhere; quote = safe.find('"', quote + 1)) {
    const std::string word = lowercase(first_word(std::string_view(safe).substr(quote + 1)));
    if (word.size() == kSecretDigits && has_only(word, kHexDigits))
      safe.replace(quote + 1, word.size(), "…");
  }
  return safe;
}

Address parse_address(std::string_view text) {
  text = unwrapped(text);
  if (text.size() > kLongestLink) throw BadInput("that is too long for an address");
  if (names_game(text)) throw BadInput("that is a link to a game, and not a server's address");
  Address address;
  if (const std::size_t end = text.find("://"); end != kNowhere) {
    if (!is_url(text)) throw BadInput("the address should start with http:// or https://");
    address.is_secure =
        lowercase(text.substr(0, end)).ends_with("ps") || lowercase(text.substr(0, end)) == "wss";
    text.remove_prefix(end + 3);
  }
  const std::size_t slash = std::min(text.find('/'), text.size());
  read_authority(text.substr(0, slash), address);
  text.remove_prefix(slash);
  while (text.ends_with('/')) text.remove_suffix(1);
  if (std::ranges::any_of(text, [](char c) { return c <= ' ' || c > '~' || c == '#' || c == '?'; }))
    throw BadInput("the address has a character that no address may have");
  address.base = text;
  return address;
}

Link parse_link(std::string_view text) {
  text = unwrapped(text);
  const std::size_t path = text.find(kGamePath);
  if (path == kNowhere) throw BadInput("that is no link to a game, which has /game/ in it");
  Link link{parse_address(text.substr(0, path)), {}};
  text.remove_prefix(path + kGamePath.size());
  link.game = read_digits(first_word(text), kGameDigits, "its game");
  if (const std::size_t start = start_of_secret(text); start != kNowhere) {
    const std::string_view secret = first_word(text.substr(start));
    if (!secret.empty()) link.secret = read_digits(secret, kSecretDigits, "what follows the #");
  }
  return link;
}

std::string to_string(const Address& address) {
  return (address.is_secure ? "https://" : "http://") + address.authority() + address.base;
}

std::string to_string(const Link& link) {
  return fmt::format("{}{}{}{}{}", to_string(link.server), kGamePath, link.game,
                     link.secret.empty() ? "" : "#", link.secret);
}

}  // namespace golad::net
