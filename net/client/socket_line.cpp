#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <deque>
#include <mutex>
#include <thread>

#include "net/client/line.h"
#include "net/protocol/messages.h"

namespace golad::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using Error = beast::error_code;
using Tcp = asio::ip::tcp;
using SecureStream = beast::ssl_stream<beast::tcp_stream>;

constexpr std::chrono::seconds kTimeToConnect{10};
/// A ping goes out after half of this.
constexpr std::chrono::seconds kLongestSilence{20};

/// The one thread of all lines.
asio::io_context& switchboard() {
  static struct Switchboard {
    ~Switchboard() { context.stop(); }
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
  tls.set_default_verify_paths();
  tls.set_verify_mode(asio::ssl::verify_peer);
  SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
  return tls;
}

template <class Stream>
class Call : public std::enable_shared_from_this<Call<Stream>> {
 public:
  Call(Address address, Line::Listener listener, auto&&... tls)
      : address_(std::move(address)),
        listener_(std::move(listener)),
        socket_(switchboard(), tls...) {}

  // These two are for any thread.
  void later(std::function<void(Call&)> job) {
    asio::post(switchboard(),
               [self = this->shared_from_this(), job = std::move(job)] { job(*self); });
  }
  void stop_listening() {
    const std::lock_guard lock(mutex_);
    listener_.reset();
  }

  void begin(double delay) {
    timer_.expires_after(std::chrono::milliseconds(static_cast<std::int64_t>(1000 * delay)));
    timer_.async_wait(then(&Call::resolve));
  }

  void send(std::string text) {
    outgoing_.push_back(std::move(text));
    if (is_open_ && outgoing_.size() == 1) write();
  }

  void close() {
    has_ended_ = true;
    timer_.cancel();
    resolver_.cancel();
    beast::get_lowest_layer(socket_).close();
  }

 private:
  static constexpr bool kIsSecure = std::is_same_v<Stream, SecureStream>;

  /// Goes on with `step`, or after an error ends the call.
  struct Handler {
    void operator()(const Error& error, const auto&... /*result*/) const {
      error || self->has_ended_ ? self->fail(error) : (*self.*step)();
    }
    std::shared_ptr<Call> self;
    void (Call::*step)();
  };
  Handler then(void (Call::*step)()) { return {this->shared_from_this(), step}; }

  void resolve() {
    resolver_.async_resolve(
        address_.host, std::to_string(address_.port), Tcp::resolver::numeric_service,
        [self = this->shared_from_this()](const Error& error,
                                          const Tcp::resolver::results_type& found) {
          if (error || self->has_ended_) return self->fail(error);
          beast::get_lowest_layer(self->socket_).expires_after(kTimeToConnect);
          beast::get_lowest_layer(self->socket_).async_connect(found, self->then(&Call::secure));
        });
  }

  void secure() {
    Error ignored;
    beast::get_lowest_layer(socket_).socket().set_option(Tcp::no_delay(true), ignored);
    if constexpr (kIsSecure) {
      SSL* tls = socket_.next_layer().native_handle();
      const char* host = address_.host.c_str();
      const bool is_named =
          X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host) == 1 ||
          (SSL_set1_host(tls, host) == 1 && SSL_set_tlsext_host_name(tls, host) == 1);
      if (!is_named) return fail(asio::error::invalid_argument);
      socket_.next_layer().async_handshake(asio::ssl::stream_base::client, then(&Call::upgrade));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    beast::get_lowest_layer(socket_).expires_never();
    socket_.set_option(websocket::stream_base::timeout{kTimeToConnect, kLongestSilence, true});
    socket_.read_message_max(kLongestReply);
    socket_.async_handshake(response_, address_.authority(), address_.base + "/ws",
                            then(&Call::open));
  }

  void open() {
    is_open_ = true;
    write();
    read();
  }

  void read() { socket_.async_read(buffer_, then(&Call::hand_over)); }

  void hand_over() {
    std::string text = beast::buffers_to_string(std::exchange(buffer_, {}).data());
    read();
    const std::lock_guard lock(mutex_);
    if (listener_) listener_->received(std::move(text));
  }

  void write() {
    if (!outgoing_.empty())
      socket_.async_write(asio::buffer(outgoing_.front()), then(&Call::wrote));
  }

  void wrote() {
    outgoing_.pop_front();
    write();
  }

  std::string cause_of(const Error& error) {
    if constexpr (kIsSecure) {
      const long verdict = SSL_get_verify_result(socket_.next_layer().native_handle());
      if (verdict != X509_V_OK)
        return std::string("its certificate is not trusted: ") +
               X509_verify_cert_error_string(verdict);
    }
    if (error == websocket::error::upgrade_declined) {
      return response_.result_int() == 503
                 ? "it has too many connections"
                 : "it is no GOLAD server, and answers with HTTP status " +
                       std::to_string(response_.result_int());
    }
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
  std::optional<Line::Listener> listener_;

  asio::steady_timer timer_{switchboard()};
  Tcp::resolver resolver_{switchboard()};
  websocket::stream<Stream, false> socket_;
  websocket::response_type response_;
  beast::flat_buffer buffer_;
  std::deque<std::string> outgoing_;
  bool is_open_ = false;
  bool has_ended_ = false;
};

template <class Stream>
class SocketLine final : public Line {
 public:
  SocketLine(const Address& address, double delay, Listener listener, auto&&... tls)
      : call_(std::make_shared<Call<Stream>>(address, std::move(listener), tls...)) {
    call_->later([delay](Call<Stream>& call) { call.begin(delay); });
  }

  // NOLINTNEXTLINE(bugprone-exception-escape): only for lack of memory
  ~SocketLine() override {
    call_->stop_listening();
    call_->later(&Call<Stream>::close);
  }

  void send(std::string text) override {
    call_->later([text = std::move(text)](Call<Stream>& call) { call.send(text); });
  }

 private:
  std::shared_ptr<Call<Stream>> call_;
};

}  // namespace

std::unique_ptr<Line> dial_socket(const Address& address, double delay, Line::Listener listener) {
  if (!address.is_secure)
    return std::make_unique<SocketLine<beast::tcp_stream>>(address, delay, std::move(listener));
  // OpenSSL keeps a context for as long as a connection uses it.
  return std::make_unique<SocketLine<SecureStream>>(address, delay, std::move(listener),
                                                    make_tls());
}

}  // namespace golad::net
