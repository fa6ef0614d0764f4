#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace golad::net {

/// An address of IPv4 or IPv6. One of IPv4 that is written as IPv6 counts as IPv4.
class IpAddress {
 public:
  /// It may have a port, as some proxies write it: "192.0.2.1:80" or "[::1]:80".
  [[nodiscard]] static std::optional<IpAddress> parse(std::string_view text);

  /// `network` is an address, or a range such as "172.16.0.0/12". Throws `BadInput` if it is not.
  [[nodiscard]] bool is_in(std::string_view network) const;
  [[nodiscard]] bool is_loopback() const;
  /// Whether it is of this machine or of a private network, where a proxy may stand.
  [[nodiscard]] bool is_private() const;
  /// The address, or for IPv6 the range of all with its first half, which one subscriber has.
  [[nodiscard]] std::string subscriber() const;

 private:
  std::vector<unsigned char> bytes_;
};

}  // namespace golad::net
