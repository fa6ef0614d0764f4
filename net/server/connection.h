#pragma once

#include <boost/asio/ip/tcp.hpp>

#include "net/server/admission.h"
#include "net/server/game_registry.h"
#include "net/server/pages.h"

namespace golad::net {

/// What all connections share.
struct ConnectionContext {
  GameRegistry& registry;
  Admission& admission;
  const Site& site;
  /// The memory for long messages on their way in or out.
  Budget traffic;
};

/// Answers one request for a page, or carries a WebSocket's messages until it ends.
void serve_connection(boost::asio::ip::tcp::socket socket, ConnectionContext& context);

}  // namespace golad::net
