#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/base/error.h"
#include "net/protocol/link.h"
#include "tests/support/sockets.h"

namespace golad::net {

/// A client on loopback that keeps to no rule but those that its user writes out. Its calls wait.
class RawSocket {
 public:
  /// It calls from 127.0.0.`own_number`.
  explicit RawSocket(const Address& server, unsigned own_number = 1)
      : descriptor_(open_socket(/*seconds_of_patience=*/30)) {
    sockaddr_in own{AF_INET, 0, {}, {}};
    sockaddr_in other{AF_INET, htons(server.port), {}, {}};
    own.sin_addr.s_addr = htonl(INADDR_LOOPBACK - 1 + own_number);
    other.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (bind(descriptor_, reinterpret_cast<const sockaddr*>(&own), sizeof own) == 0 &&
        connect(descriptor_, reinterpret_cast<const sockaddr*>(&other), sizeof other) == 0)
      return;
    close_socket(descriptor_);
    throw Failure("cannot connect to " + server.authority());
  }
  RawSocket(const RawSocket&) = delete;
  RawSocket& operator=(const RawSocket&) = delete;
  ~RawSocket() { close_socket(descriptor_); }

  /// Ends any call that waits, on any thread.
  void interrupt() const { shutdown(descriptor_, kBothWays); }

  void write(const std::string& bytes) const {
    send(descriptor_, bytes.data(), bytes.size(), kWithoutSignal);
  }

  /// As one masked frame, whose header may promise more.
  void say(const std::string& text, std::uint64_t promised = 0) const {
    const std::uint64_t length = std::max<std::uint64_t>(text.size(), promised);
    const int length_bytes = length < 126 ? 0 : length < 65'536 ? 2 : 8;
    std::string frame{'\x81', static_cast<char>(0x80 | (length_bytes == 0   ? length
                                                        : length_bytes == 2 ? 126
                                                                            : 127))};
    for (int byte = length_bytes; byte-- > 0;) frame += static_cast<char>(length >> (8 * byte));
    write(frame + std::string(4, '\0') + text);
  }

  /// All that comes until `part` has, or the server closes the connection.
  std::string read_until(std::string_view part) {
    while (unread_.find(part) == std::string::npos && read_more()) {
    }
    return std::exchange(unread_, {});
  }

  /// The next text frame, or nothing once the connection has ended. Pings are answered.
  std::string next_text() {
    while (has(2)) {
      const int kind = unread_[0] & 0x0f;
      std::size_t length = unread_[1] & 0x7f;
      const std::size_t start = length < 126 ? 2 : length == 126 ? 4 : 10;
      if (!has(start)) break;
      if (start > 2) length = 0;
      for (std::size_t at = 2; at < start; ++at)
        length = length << 8 | static_cast<unsigned char>(unread_[at]);
      if (!has(start + length)) break;
      std::string text = unread_.substr(start, length);
      unread_.erase(0, start + length);
      if (kind == 1) return text;
      if (kind == 9) write({"\x8a\x80\0\0\0\0", 6});
    }
    return "";
  }

  /// The HTTP status.
  std::string upgrade(const std::string& headers = "Host: 127.0.0.1\r\n") {
    write(
        "GET /ws HTTP/1.1\r\nUpgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: "
        "13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
        headers + "\r\n");
    const std::string answer = read_until("\r\n\r\n");
    return answer.size() < 12 ? "" : answer.substr(9, 3);
  }

  /// Upgrades, and says hello as a client of the first release does.
  void greet() {
    upgrade();
    say(R"({"type":"hello","protocol":1})");
    next_text();
  }

 private:
  bool has(std::size_t bytes) {
    while (unread_.size() < bytes && read_more()) {
    }
    return unread_.size() >= bytes;
  }

  bool read_more() {
    std::array<char, 65'536> bytes;  // NOLINT(*-member-init): recv fills it
    const ssize_t count = recv(descriptor_, bytes.data(), bytes.size(), 0);
    if (count > 0) unread_.append(bytes.data(), count);
    return count > 0;
  }

  SocketHandle descriptor_;
  std::string unread_;
};

}  // namespace golad::net
