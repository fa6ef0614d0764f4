#include "net/desktop/socket_stream.h"

#include <boost/beast/websocket/ssl.hpp>

namespace golad::net {

void SocketStream::read_some(const std::vector<asio::mutable_buffer>& buffers, Handler handler) {
  if (tls_) return tls_->async_read_some(buffers, std::move(handler));
  tcp_.async_read_some(buffers, std::move(handler));
}

void SocketStream::write_some(const std::vector<asio::const_buffer>& buffers, Handler handler) {
  if (tls_) return tls_->async_write_some(buffers, std::move(handler));
  tcp_.async_write_some(buffers, std::move(handler));
}

void SocketStream::tear_down(beast::role_type role, Handler handler) {
  if (tls_) return beast::async_teardown(role, *tls_, std::move(handler));
  websocket::async_teardown(role, tcp_.socket(), std::move(handler));
}

}  // namespace golad::net
