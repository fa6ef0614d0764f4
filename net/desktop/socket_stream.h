#pragma once

#include <array>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <functional>
#include <memory>
#include <optional>

// Beast is compiled anew for each type of stream, of buffer and of handler, and that is slow. So
// the client and the server share one of each.

namespace golad::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using Error = beast::error_code;
using Tcp = asio::ip::tcp;

/// What to do once an operation has ended.
struct Handler {
  void operator()(const Error& error, std::size_t bytes = 0) const { call(error, bytes); }
  std::function<void(const Error&, std::size_t)> call;
};

/// A TCP connection, with or without TLS, as a stream for Beast. One thread must run all of its
/// handlers.
class SocketStream {
 public:
  using executor_type = beast::tcp_stream::executor_type;

  explicit SocketStream(Tcp::socket socket) : tcp_(std::move(socket)) {}

  executor_type get_executor() { return tcp_.get_executor(); }
  beast::tcp_stream& next_layer() { return tcp_; }

  /// From here on, all goes through TLS.
  void use_tls(asio::ssl::context context) { tls_.emplace(tcp_.socket(), context); }
  /// The TLS layer is null before `use_tls`.
  asio::ssl::stream<Tcp::socket&>* tls() { return tls_ ? &*tls_ : nullptr; }

  // Both copy the list of buffers first, since it may be part of the operation that is moved.
  template <class Buffers, class Operation>
  void async_read_some(const Buffers& buffers, Operation&& operation) {
    const auto list = list_of<asio::mutable_buffer>(buffers);
    Handler handler = handler_of(std::forward<Operation>(operation));
    if (tls_) return tls_->async_read_some(list, std::move(handler));
    tcp_.async_read_some(list, std::move(handler));
  }
  template <class Buffers, class Operation>
  void async_write_some(const Buffers& buffers, Operation&& operation) {
    const auto list = list_of<asio::const_buffer>(buffers);
    Handler handler = handler_of(std::forward<Operation>(operation));
    if (tls_) return tls_->async_write_some(list, std::move(handler));
    tcp_.async_write_some(list, std::move(handler));
  }

  template <class Operation>
  friend void async_teardown(beast::role_type role, SocketStream& stream, Operation&& operation) {
    Handler handler = handler_of(std::forward<Operation>(operation));
    if (stream.tls_) return beast::async_teardown(role, *stream.tls_, std::move(handler));
    websocket::async_teardown(role, stream.tcp_.socket(), std::move(handler));
  }

 private:
  /// The first of `buffers`, and then empty ones. Beast asks again for whatever is left out.
  template <class Buffer, class Buffers>
  static std::array<Buffer, 16> list_of(const Buffers& buffers) {
    std::array<Buffer, 16> list;
    for (std::size_t count = 0; const Buffer buffer : beast::buffers_range_ref(buffers)) {
      if (buffer.size() > 0 && count < list.size()) list[count++] = buffer;
    }
    return list;
  }

  /// Beast's operations cannot be copied, and a `std::function` must be.
  template <class Operation>
  static Handler handler_of(Operation operation) {
    return {[shared = std::make_shared<Operation>(std::move(operation))](
                const Error& error, std::size_t bytes) { (*shared)(error, bytes); }};
  }

  beast::tcp_stream tcp_;
  std::optional<asio::ssl::stream<Tcp::socket&>> tls_;
};

using WebSocket = websocket::stream<SocketStream, false>;

}  // namespace golad::net
