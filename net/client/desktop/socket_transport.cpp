#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <mutex>
#include <thread>

#include "core/io/text.h"
#include "net/client/desktop/first_connection.h"
#include "net/client/platform/certificates.h"
#include "net/client/transport.h"
#include "net/desktop/socket_stream.h"
#include "net/protocol/messages.h"

namespace golad::net {
namespace {

constexpr std::chrono::seconds kTimeToConnect{10};
/// A ping goes out after half of this.
constexpr std::chrono::seconds kLongestSilence{8};

/// The one thread that does the I/O of all transports.
asio::io_context& io_thread() {
  static struct IoThread {
    ~IoThread() { context.stop(); }
    asio::io_context context;
    std::jthread thread{[this] {
      const auto keep_running = asio::make_work_guard(context);
      context.run();
    }};
  } one;
  return one.context;
}

asio::ssl::context make_tls() {
  asio::ssl::context tls(asio::ssl::context::tls_client);
  trust_system_authorities(tls.native_handle());
  tls.set_verify_mode(asio::ssl::verify_peer);
  SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
  return tls;
}

/// Why there is no WebSocket, if the answer was this.
std::string meaning_of(const websocket::response_type& response) {
  const unsigned status = response.result_int();
  const std::string number = " (HTTP status " + std::to_string(status) + ')';
  std::string_view target = response[beast::http::field::location];
  if (status / 100 == 3 && !target.empty()) {
    if (target.ends_with("/ws")) target.remove_suffix(3);
    return "it has moved to " + printable(target) + "; use that address" + number;
  }
  if (status == 503 && response.body().find("too many connections") != std::string::npos)
    return "it has too many connections";
  if (status / 100 == 5)
    return "its proxy answers, but the GOLAD server behind it is down or busy" + number;
  if (status == 401 || status == 403 || status == 407) return "it does not let us in" + number;
  if (status == 429) return "it has had too many requests from here" + number;
  if (status == 400 || status == 426)
    return "it takes no WebSocket there: try https://, or have its proxy pass on Upgrade" + number;
  return "it is no GOLAD server" + number;
}

/// The part of a transport that lives on `io_thread`, for as long as any operation is under way.
class WebSocketClient : public std::enable_shared_from_this<WebSocketClient> {
 public:
  WebSocketClient(Address address, Transport::Listener listener)
      : address_(std::move(address)), listener_(std::move(listener)) {
    // OpenSSL keeps a context for as long as a connection uses it.
    if (address_.is_secure) socket_.next_layer().use_tls(make_tls());
  }

  // Any thread may call these two.
  void later(std::function<void(WebSocketClient&)> job) {
    asio::post(io_thread(), [self = shared_from_this(), job = std::move(job)] { job(*self); });
  }
  void stop_listening() {
    const std::lock_guard lock(mutex_);
    listener_.reset();
  }

  void begin(double delay) {
    timer_.expires_after(std::chrono::milliseconds(static_cast<std::int64_t>(1000 * delay)));
    timer_.async_wait(then(&WebSocketClient::resolve));
  }

  void send(std::string text) {
    outgoing_.push_back(std::move(text));
    if (is_open_ && outgoing_.size() == 1) write();
  }

  void close() {
    has_ended_ = true;
    timer_.cancel();
    resolver_.cancel();
    if (connecting_) connecting_->cancel();
    beast::get_lowest_layer(socket_).close();
  }

 private:
  /// Goes on with `step`, or after an error ends the connection.
  Handler then(void (WebSocketClient::*step)()) {
    return {[self = shared_from_this(), step](const Error& error, std::size_t /*bytes*/) {
      error || self->has_ended_ ? self->fail(error) : (*self.*step)();
    }};
  }

  void resolve() {
    resolver_.async_resolve(
        address_.host, std::to_string(address_.port), Tcp::resolver::numeric_service,
        [self = shared_from_this()](const Error& error, const Tcp::resolver::results_type& found) {
          if (error || self->has_ended_) return self->fail(error);
          self->connect({found.begin(), found.end()});
        });
  }

  void connect(std::vector<Tcp::endpoint> addresses) {
    const auto self = shared_from_this();
    connecting_ = std::make_shared<FirstConnection>(
        timer_.get_executor(), std::move(addresses),
        [self](const Error& error, Tcp::socket socket) {
          if (error) return self->fail(error);
          beast::get_lowest_layer(self->socket_).socket() = std::move(socket);
          self->secure();
        });
    connecting_->begin();
    timer_.expires_after(kTimeToConnect);
    timer_.async_wait([self](const Error& error) {
      if (!error && !self->is_open_) self->fail(beast::error::timeout);
    });
  }

  void secure() {
    Error ignored;
    // NOLINTNEXTLINE(bugprone-unused-return-value): it is `ignored` again
    beast::get_lowest_layer(socket_).socket().set_option(Tcp::no_delay(true), ignored);
    if (auto* stream = socket_.next_layer().tls()) {
      SSL* tls = stream->native_handle();
      const char* host = address_.host.c_str();
      const bool is_named =
          X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host) == 1 ||
          (SSL_set1_host(tls, host) == 1 && SSL_set_tlsext_host_name(tls, host) == 1);
      if (!is_named) return fail(asio::error::invalid_argument);
      stream->async_handshake(asio::ssl::stream_base::client, then(&WebSocketClient::upgrade));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    socket_.set_option(websocket::stream_base::timeout{kTimeToConnect, kLongestSilence, true});
    socket_.read_message_max(kLongestReply);
    socket_.async_handshake(response_, address_.authority(), address_.base + "/ws",
                            then(&WebSocketClient::open));
  }

  void open() {
    is_open_ = true;
    timer_.cancel();
    write();
    read();
  }

  void read() { socket_.async_read(buffer_, then(&WebSocketClient::hand_over)); }

  void hand_over() {
    std::string text = beast::buffers_to_string(std::exchange(buffer_, {}).data());
    read();
    const std::lock_guard lock(mutex_);
    if (listener_) listener_->received(std::move(text));
  }

  void write() {
    if (!outgoing_.empty())
      socket_.async_write(asio::buffer(std::as_const(outgoing_.front())),
                          then(&WebSocketClient::wrote));
  }

  void wrote() {
    outgoing_.pop_front();
    write();
  }

  std::string cause_of(const Error& error) {
    if (auto* stream = socket_.next_layer().tls()) {
      const long verdict = SSL_get_verify_result(stream->native_handle());
      if (verdict != X509_V_OK)
        return std::string("its certificate is not trusted: ") +
               X509_verify_cert_error_string(verdict);
    }
    if (error == websocket::error::upgrade_declined) return meaning_of(response_);
    if (error == websocket::error::closed || error == asio::error::eof)
      return "it closed the connection";
    return error == beast::error::timeout ? "it does not answer" : error.message();
  }

  void fail(const Error& error) {
    if (has_ended_) return;
    close();
    const std::lock_guard lock(mutex_);
    if (listener_) listener_->ended(cause_of(error));
  }

  const Address address_;
  std::mutex mutex_;
  std::optional<Transport::Listener> listener_;

  asio::steady_timer timer_{io_thread()};
  Tcp::resolver resolver_{io_thread()};
  std::shared_ptr<FirstConnection> connecting_;
  WebSocket socket_{Tcp::socket(io_thread())};
  websocket::response_type response_;
  beast::flat_buffer buffer_;
  std::deque<std::string> outgoing_;
  bool is_open_ = false;
  bool has_ended_ = false;
};

class SocketTransport final : public Transport {
 public:
  SocketTransport(const Address& address, double delay, Listener listener)
      : client_(std::make_shared<WebSocketClient>(address, std::move(listener))) {
    client_->later([delay](WebSocketClient& client) { client.begin(delay); });
  }

  // NOLINTNEXTLINE(bugprone-exception-escape): only for lack of memory
  ~SocketTransport() override {
    client_->stop_listening();
    client_->later(&WebSocketClient::close);
  }

  void send(std::string text) override {
    client_->later([text = std::move(text)](WebSocketClient& client) { client.send(text); });
  }

 private:
  std::shared_ptr<WebSocketClient> client_;
};

}  // namespace

std::unique_ptr<Transport> connect_socket(const Address& address, double delay,
                                          Transport::Listener listener) {
  return std::make_unique<SocketTransport>(address, delay, std::move(listener));
}

}  // namespace golad::net
