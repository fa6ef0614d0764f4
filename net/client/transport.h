#pragma once

#include <functional>
#include <memory>
#include <string>

#include "net/protocol/link.h"

namespace golad::net {

/// One WebSocket connection to a server. It is all the I/O that a client has. It ends by itself if
/// the server is silent for 8 seconds.
class Transport {
 public:
  /// A listener is called on any thread, but never twice at once, nor after its transport has
  /// gone.
  struct Listener {
    std::function<void(std::string text)> received;
    /// No call follows this one.
    std::function<void(std::string cause)> ended;
  };

  virtual ~Transport() = default;
  /// Sending never waits. What is sent before the connection is open goes out then.
  virtual void send(std::string text) = 0;
};

/// Begins to connect after `delay` seconds.
using Connect =
    std::function<std::unique_ptr<Transport>(const Address&, double delay, Transport::Listener)>;

/// A secure server's certificate must be for its name, and from an authority that OpenSSL trusts.
[[nodiscard]] std::unique_ptr<Transport> connect_socket(const Address& address, double delay,
                                                        Transport::Listener listener);

}  // namespace golad::net
