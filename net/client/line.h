#pragma once

#include <functional>
#include <memory>
#include <string>

#include "net/protocol/link.h"

namespace golad::net {

/// One WebSocket connection to a server. It is all the I/O that a client has.
class Line {
 public:
  /// Called on any thread, but never two at once, nor after the line has gone.
  struct Listener {
    std::function<void(std::string text)> received;
    /// It is the last call.
    std::function<void(std::string cause)> ended;
  };

  virtual ~Line() = default;
  /// It never waits. What is sent before the connection is open goes out then.
  virtual void send(std::string text) = 0;
};

/// Begins to connect after `delay` seconds.
using Dial = std::function<std::unique_ptr<Line>(const Address&, double delay, Line::Listener)>;

/// A secure server's certificate must be for its name, and from an authority that OpenSSL trusts.
[[nodiscard]] std::unique_ptr<Line> dial_socket(const Address& address, double delay,
                                                Line::Listener listener);

}  // namespace golad::net
