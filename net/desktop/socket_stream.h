#pragma once

#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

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
  /// Null before `use_tls`.
  asio::ssl::stream<Tcp::socket&>* tls() { return tls_ ? &*tls_ : nullptr; }

  // In both, the buffers are copied first, since they may be part of the operation that is moved.
  template <class Buffers, class Operation>
  void async_read_some(const Buffers& buffers, Operation&& operation) {
    std::vector<asio::mutable_buffer> list;
    for (const asio::mutable_buffer buffer : beast::buffers_range_ref(buffers))
      list.push_back(buffer);
    read_some(list, handler_of(std::forward<Operation>(operation)));
  }
  template <class Buffers, class Operation>
  void async_write_some(const Buffers& buffers, Operation&& operation) {
    std::vector<asio::const_buffer> list;
    for (const asio::const_buffer buffer : beast::buffers_range_ref(buffers))
      list.push_back(buffer);
    write_some(list, handler_of(std::forward<Operation>(operation)));
  }

  template <class Operation>
  friend void async_teardown(beast::role_type role, SocketStream& stream, Operation&& operation) {
    stream.tear_down(role, handler_of(std::forward<Operation>(operation)));
  }

 private:
  /// Beast's operations cannot be copied, and a `std::function` must be.
  template <class Operation>
  static Handler handler_of(Operation operation) {
    return {[shared = std::make_shared<Operation>(std::move(operation))](
                const Error& error, std::size_t bytes) { (*shared)(error, bytes); }};
  }

  void read_some(const std::vector<asio::mutable_buffer>& buffers, Handler handler);
  void write_some(const std::vector<asio::const_buffer>& buffers, Handler handler);
  void tear_down(beast::role_type role, Handler handler);

  beast::tcp_stream tcp_;
  std::optional<asio::ssl::stream<Tcp::socket&>> tls_;
};

using WebSocket = websocket::stream<SocketStream, false>;

}  // namespace golad::net
