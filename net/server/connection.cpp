#include "net/server/connection.h"

#include <boost/asio/post.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "core/io/text.h"

namespace golad::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using Error = beast::error_code;

constexpr std::chrono::seconds kTimeForRequest{10};
constexpr std::chrono::seconds kTimeForPage{120};
/// A ping goes out after half of this.
constexpr std::chrono::seconds kLongestSilence{40};
constexpr double kMessagesAtOnce = 1000;
constexpr double kMessagesASecond = 100;
/// What any connection may have under way, whatever the others have.
constexpr std::int64_t kFreeBytes = 64 << 10;
constexpr std::int64_t kMostBytes = kLongestReply + kLongestRequest;
constexpr std::int64_t kBytesForMessage = 64;
/// The viewer may join a game on any server.
constexpr const char* kContentPolicy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ws: wss:; "
    "frame-ancestors 'none'";

std::string caller_at(const asio::ip::address& address) {
  if (address.is_v4()) return address.is_loopback() ? "" : address.to_string();
  const asio::ip::address_v6 v6 = address.to_v6();
  if (v6.is_v4_mapped()) return caller_at(make_address_v4(asio::ip::v4_mapped, v6));
  // One subscriber has all addresses with the same first half.
  const auto bytes = v6.to_bytes();
  return v6.is_loopback() ? "" : std::string(bytes.begin(), bytes.begin() + 8);
}

class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::ip::tcp::socket socket, Premises& premises)
      : socket_(std::move(socket)), premises_(premises), traffic_(premises.traffic) {}

  void begin() {
    Error gone;
    // NOLINTNEXTLINE(bugprone-unused-return-value): it is `gone` again
    socket_.next_layer().socket().set_option(asio::ip::tcp::no_delay(true), gone);
    if (!pass_gate(caller_at(socket_.next_layer().socket().remote_endpoint(gone).address())))
      return turn_away();
    socket_.next_layer().expires_after(kTimeForRequest);
    http::async_read(socket_.next_layer(), buffer_, request_, then(&Connection::route));
  }

  void send(Text text) override {
    if (is_leaving_) return;
    if (!hold(std::ssize(*text) + kBytesForMessage)) return drop();
    outgoing_.push_back(std::move(text));
    if (outgoing_.size() == 1) write();
  }

  void go_on() override {
    asio::post(socket_.get_executor(), [self = shared_from_this()] {
      if (self->incoming_.empty()) return;
      self->hold(-self->incoming_.front().bytes);
      self->incoming_.pop_front();
      self->pass_on();
    });
  }

  void hang_up() override {
    if (!std::exchange(is_leaving_, true) && outgoing_.empty()) write();
  }

  void spend_game(bool as_host) override {
    if (as_host) premises_.gate.check_may_host(*caller_);
    premises_.gate.spend_game(*caller_, steady_seconds());
  }

 private:
  struct Incoming {
    std::string text;
    std::int64_t bytes = 0;
    double arrival = 0;
  };

  /// A handler that goes on with `step`, or after an error ends the connection. All are of one
  /// type, which spares the compiler most of Beast.
  struct Handler {
    void operator()(const Error& error, std::size_t /*bytes*/ = 0) const {
      error || self->has_ended_ ? self->end() : (*self.*step)();
    }
    std::shared_ptr<Connection> self;
    void (Connection::*step)();
  };
  Handler then(void (Connection::*step)()) { return {shared_from_this(), step}; }

  bool pass_gate(const std::string& caller) {
    if (caller_) premises_.gate.let_out(*std::exchange(caller_, std::nullopt));
    if (premises_.gate.let_in(caller)) caller_ = caller;
    return caller_.has_value();
  }

  void turn_away() { answer(plain_page(503, "The server has too many connections.")); }

  void route() {
    // A proxy on this machine says whom it speaks for, last in the last such header.
    std::string forwarded;
    for (const auto& field : request_) {
      if (beast::iequals(field.name_string(), "X-Forwarded-For")) forwarded = field.value();
    }
    if (caller_->empty() && !forwarded.empty()) {
      Error odd;
      const auto address = asio::ip::make_address(
          std::string(trimmed(forwarded.substr(forwarded.rfind(',') + 1))), odd);
      if (!pass_gate(odd ? "unknown" : caller_at(address))) return turn_away();
    }
    const std::string target = request_.target();
    const std::string path = target.substr(0, target.find('?'));
    if (request_.method() != http::verb::get && request_.method() != http::verb::head)
      return answer(plain_page(405, "Only GET and HEAD are answered."));
    if (path != "/ws") return answer(premises_.site.page_at(path));
    if (!premises_.gate.allows_origin(request_[http::field::origin], request_[http::field::host]))
      return answer(plain_page(403, "A page of that origin may not connect."));
    socket_.next_layer().expires_never();
    socket_.set_option(websocket::stream_base::timeout{kTimeForRequest, kLongestSilence, true});
    socket_.read_message_max(kLongestRequest);
    socket_.auto_fragment(false);
    socket_.control_callback([this](websocket::frame_type, beast::string_view) {
      if (!messages_.spend(steady_seconds())) drop();
    });
    socket_.async_accept(request_, then(&Connection::enter));
  }

  void answer(Page page) {
    response_.result(page.status);
    response_.set(http::field::content_type, page.type);
    response_.set("Content-Security-Policy", kContentPolicy);
    response_.set(http::field::cache_control,
                  page.is_for_ever ? "max-age=31536000, immutable" : "no-cache");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(false);
    response_.content_length(page.body.size());
    if (request_.method() != http::verb::head)
      response_.body() = {page.body.data(), page.body.size()};
    socket_.next_layer().expires_after(kTimeForPage);
    http::async_write(socket_.next_layer(), response_, then(&Connection::end));
  }

  void enter() {
    request_ = {};
    buffer_.clear();
    guest_ = premises_.hall.arrive(*this);
    read();
  }

  void read() { socket_.async_read_some(buffer_, kFreeBytes / 2, then(&Connection::take_part)); }

  void take_part() {
    const std::int64_t bytes = static_cast<std::int64_t>(buffer_.size()) + kBytesForMessage;
    if (!hold(bytes - std::exchange(bytes_read_, bytes))) return end();
    if (socket_.is_message_done()) {
      const double now = steady_seconds();
      if (!messages_.spend(now)) {
        send(text_of(Refused{"", std::string(code::kLimit), "too many messages at once"}));
        hang_up();
      }
      incoming_.push_back(
          {beast::buffers_to_string(buffer_.data()), std::exchange(bytes_read_, 0), now});
      buffer_ = {};
      if (incoming_.size() == 1) pass_on();
    }
    // Closing reads on by itself.
    if (!is_leaving_) read();
  }

  void pass_on() {
    if (incoming_.empty() || is_leaving_) return;
    premises_.hall.receive(*guest_, std::move(incoming_.front().text), incoming_.front().arrival);
  }

  void write() {
    if (!outgoing_.empty()) {
      socket_.async_write(asio::buffer(*outgoing_.front()), then(&Connection::wrote));
    } else if (is_leaving_) {
      socket_.async_close(websocket::close_code::going_away, then(&Connection::end));
    }
  }

  void wrote() {
    hold(-std::ssize(*outgoing_.front()) - kBytesForMessage);
    outgoing_.pop_front();
    write();
  }

  /// False if that is more than it may have under way.
  bool hold(std::int64_t more) {
    held_ += more;
    return held_ <= kMostBytes && traffic_.resize(std::max<std::int64_t>(held_ - kFreeBytes, 0));
  }

  /// Whatever is under way then fails, and ends the connection.
  void drop() {
    is_leaving_ = true;
    socket_.next_layer().close();
  }

  void end() {
    if (std::exchange(has_ended_, true)) return;
    drop();
    if (guest_) premises_.hall.leave(*guest_);
    if (caller_) premises_.gate.let_out(*caller_);
  }

  websocket::stream<beast::tcp_stream, false> socket_;
  Premises& premises_;
  std::optional<std::string> caller_;
  std::optional<Guest> guest_;
  bool is_leaving_ = false;
  bool has_ended_ = false;

  beast::flat_buffer buffer_;
  http::request<http::empty_body> request_;
  http::response<http::span_body<const char>> response_;
  /// The first is with the hall.
  std::deque<Incoming> incoming_;
  std::deque<Text> outgoing_;

  Allowance messages_{kMessagesAtOnce, kMessagesASecond};
  Lease traffic_;
  std::int64_t held_ = 0;
  std::int64_t bytes_read_ = 0;
};

}  // namespace

void serve_connection(asio::ip::tcp::socket socket, Premises& premises) {
  std::make_shared<Connection>(std::move(socket), premises)->begin();
}

}  // namespace golad::net
