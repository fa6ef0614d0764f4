#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace golad::net {

/// Where a server is.
struct Address {
  bool is_secure = false;
  /// An IPv6 address stands without its brackets.
  std::string host;
  std::uint16_t port = 0;
  /// The path under which a proxy serves it, with no slash at the end.
  std::string base{};

  /// "example.org:8080", as in a Host header.
  [[nodiscard]] std::string authority() const;
  /// Whether only this machine can be meant.
  [[nodiscard]] bool is_local() const;

  friend bool operator==(const Address&, const Address&) = default;
};

/// http://example.org:8080/game/ID#SECRET. A browser sends no server what follows the #, so the
/// secret stays out of every log on the way.
struct Link {
  Address server;
  std::string game;
  /// A watcher's secret is empty.
  std::string secret{};

  friend bool operator==(const Link&, const Link&) = default;
};

inline constexpr std::string_view kGamePath = "/game/";
inline constexpr std::size_t kGameDigits = 24;
inline constexpr std::size_t kSecretDigits = 32;

/// `text` without what a mail or a chat puts around an address.
[[nodiscard]] std::string_view unwrapped(std::string_view text);
/// Whether `text` is meant as an address on the web, well formed or not.
[[nodiscard]] bool is_url(std::string_view text);
/// Whether `text` is meant as a game's address, and not only a server's.
[[nodiscard]] bool names_game(std::string_view text);
/// Whether `text` is meant as a link to a game, and not as a file or a pattern. It may lack its
/// http://.
[[nodiscard]] bool is_game_link(std::string_view text);
[[nodiscard]] bool is_game_id(std::string_view text);
/// `text`, which may be any message, with dots in place of the secret of each link in it.
[[nodiscard]] std::string without_secrets(std::string_view text);

// Both parsers unwrap `text`, and throw `BadInput` without quoting it. A link may also have what a
// messenger adds or escapes; one that ends at its # is a watcher's.
[[nodiscard]] Address parse_address(std::string_view text);
[[nodiscard]] Link parse_link(std::string_view text);

[[nodiscard]] std::string to_string(const Address& address);
[[nodiscard]] std::string to_string(const Link& link);

}  // namespace golad::net
