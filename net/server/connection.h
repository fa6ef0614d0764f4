#pragma once

#include <boost/asio/ip/tcp.hpp>

#include "net/server/gate.h"
#include "net/server/hall.h"
#include "net/server/pages.h"

namespace golad::net {

/// What all connections share.
struct Premises {
  Hall& hall;
  Gate& gate;
  const Site& site;
  /// For long messages on their way in or out.
  Budget traffic;
};

/// Answers one request for a page, or carries a WebSocket's messages until it ends.
void serve_connection(boost::asio::ip::tcp::socket socket, Premises& premises);

}  // namespace golad::net
