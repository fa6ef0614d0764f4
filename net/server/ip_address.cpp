#include "net/server/ip_address.h"

#include <algorithm>
#include <array>
#include <boost/asio/ip/address.hpp>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::net {

namespace ip = boost::asio::ip;

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  if (text.starts_with('[')) text = text.substr(1, text.find(']') - 1);
  if (std::ranges::count(text, ':') == 1) text = text.substr(0, text.find(':'));
  boost::system::error_code error;
  const ip::address read = ip::make_address(std::string(text), error);
  if (error) return std::nullopt;
  const ip::address_v6 v6 =
      read.is_v6() ? read.to_v6() : make_address_v6(ip::v4_mapped, read.to_v4());
  const auto bytes = v6.to_bytes();
  IpAddress address;
  address.bytes_.assign(v6.is_v4_mapped() ? bytes.end() - 4 : bytes.begin(), bytes.end());
  return address;
}

bool IpAddress::is_in(std::string_view network) const {
  const std::size_t slash = network.find('/');
  const std::optional first = parse(network.substr(0, slash));
  const std::size_t all_bits = first ? 8 * first->bytes_.size() : 0;
  const std::optional bits = slash == std::string_view::npos
                                 ? all_bits
                                 : parse_number<std::size_t>(network.substr(slash + 1));
  if (!first || !bits || *bits > all_bits)
    throw BadInput(in_quotes(network) + " is no IP address, nor a range such as 172.16.0.0/12");
  if (first->bytes_.size() != bytes_.size()) return false;
  for (std::size_t bit = 0; bit < *bits; ++bit) {
    if (((bytes_[bit / 8] ^ first->bytes_[bit / 8]) & (0x80U >> bit % 8)) != 0) return false;
  }
  return true;
}

bool IpAddress::is_loopback() const { return is_in("127.0.0.0/8") || is_in("::1"); }

bool IpAddress::is_private() const {
  constexpr std::array kRanges{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"};
  return is_loopback() ||
         std::ranges::any_of(kRanges, [&](const char* range) { return is_in(range); });
}

std::string IpAddress::subscriber() const {
  if (bytes_.size() == 4)
    return ip::address_v4({bytes_[0], bytes_[1], bytes_[2], bytes_[3]}).to_string();
  if (is_loopback()) return "::1";
  ip::address_v6::bytes_type half{};
  std::copy_n(bytes_.begin(), half.size() / 2, half.begin());
  return ip::address_v6(half).to_string() + "/64";
}

}  // namespace golad::net
