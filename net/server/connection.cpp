#include "net/server/connection.h"

#include <fmt/core.h>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http.hpp>

#include "core/io/utf8.h"
#include "net/desktop/socket_stream.h"
#include "net/server/liveness.h"

namespace golad::net {
namespace {

namespace http = beast::http;

constexpr std::chrono::seconds kTimeForRequest{10};
constexpr std::chrono::seconds kTimeForPage{120};
constexpr double kSecondsToLeave = 10;
/// A page cannot see a message until all of it has come, so a long one must not look like silence.
constexpr std::size_t kBytesOfPart = 8 << 10;
/// What one write of a page may take, so that a download does not hold up the server's thread.
constexpr std::size_t kBytesOfPageWrite = 64 << 10;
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

class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::ip::tcp::socket socket, ConnectionContext& context)
      : socket_(std::move(socket)), context_(context) {}

  void begin() {
    Error gone;
    // NOLINTNEXTLINE(bugprone-unused-return-value): it is `gone` again
    tcp().socket().set_option(asio::ip::tcp::no_delay(true), gone);
    peer_ = tcp().socket().remote_endpoint(gone).address().to_string();
    if (gone) return;
    if (!admit(context_.admission.caller_at(peer_))) return turn_away();
    tcp().expires_after(kTimeForRequest);
    http::async_read(socket_.next_layer(), buffer_, request_, then(&Connection::route));
  }

  void send(Text text) override {
    if (is_leaving_) return;
    if (!hold(std::ssize(*text) + kBytesForMessage)) return drop();
    liveness_.note_queued(text->size());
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

  void begin_heartbeat() override {
    liveness_.watch_closely();
    // The protocol promises the first heartbeat at once.
    if (!std::exchange(has_heartbeat_, true)) send_heartbeat();
  }

  void close() override {
    if (std::exchange(is_leaving_, true)) return;
    must_leave_by_ = steady_seconds() + kSecondsToLeave;
    if (outgoing_.empty()) write();
  }

  void spend_game(bool as_host) override {
    if (as_host) context_.admission.check_may_host(*caller_);
    context_.admission.spend_game(*caller_, steady_seconds());
  }

 private:
  struct Incoming {
    std::string text;
    std::int64_t bytes = 0;
    double arrival = 0;
  };

  /// Goes on with `step`, or after an error ends the connection.
  Handler then(void (Connection::*step)()) {
    return {[self = shared_from_this(), step](const Error& error, std::size_t /*bytes*/) {
      error || self->has_ended_ ? self->end() : (*self.*step)();
    }};
  }

  beast::tcp_stream& tcp() { return beast::get_lowest_layer(socket_); }

  bool admit(const Caller& caller) {
    if (caller_) context_.admission.release(*std::exchange(caller_, std::nullopt));
    if (context_.admission.admit(caller, steady_seconds())) caller_ = caller;
    return caller_.has_value();
  }

  void turn_away() { answer(plain_page(503, "The server has too many connections.")); }

  void route() {
    std::string forwarded;
    for (const auto& field : request_) {
      if (beast::iequals(field.name_string(), "X-Forwarded-For"))
        forwarded += ',' + std::string(field.value());
    }
    const std::string target = request_.target();
    const std::string path = target.substr(0, target.find('?'));
    if (request_.method() != http::verb::get && request_.method() != http::verb::head)
      return answer(plain_page(405, "Only GET and HEAD are answered."));
    // A monitor may share its address with players who are at their limit.
    if (path == "/health") return answer_health();
    if (!admit(context_.admission.identify(peer_, forwarded, steady_seconds()))) return turn_away();
    if (path != "/ws") return answer(context_.site.page_at(target));
    if (!context_.admission.allows_origin(request_[http::field::origin],
                                          request_[http::field::host]))
      return answer(plain_page(403, "A page of that origin may not connect."));
    tcp().expires_never();
    socket_.set_option(
        websocket::stream_base::timeout{kTimeForRequest, websocket::stream_base::none(), false});
    socket_.read_message_max(kLongestRequest);
    socket_.auto_fragment(false);
    socket_.control_callback([this](websocket::frame_type kind, beast::string_view) {
      liveness_.note_heard(steady_seconds(), kind == websocket::frame_type::pong);
      if (!messages_.spend(steady_seconds())) drop();
    });
    socket_.async_accept(request_, then(&Connection::enter));
  }

  void answer_health() {
    context_.registry.check_health(
        [self = shared_from_this()](std::optional<std::string_view> trouble) {
          self->own_text_ = fmt::format("{{\"status\":\"{}\",\"protocol\":{}}}\n",
                                        trouble.value_or("ok"), kProtocol);
          self->answer({trouble ? 503U : 200U, "application/json", self->own_text_});
        });
  }

  void answer(const Page& page) {
    if (!page.location.empty()) response_.set(http::field::location, page.location);
    if (page.is_public) response_.set(http::field::access_control_allow_origin, "*");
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
    tcp().expires_after(kTimeForPage);
    serializer_.emplace(response_).limit(kBytesOfPageWrite);
    http::async_write(socket_.next_layer(), *serializer_, then(&Connection::end));
  }

  void enter() {
    request_ = {};
    buffer_.clear();
    traffic_.emplace(context_.traffic, *caller_);
    id_ = context_.registry.add_connection(*this, *caller_);
    read();
    check_liveness();
  }

  /// Runs once a second, to ping, to send heartbeats, and to end a dead connection.
  void check_liveness() {
    const double now = steady_seconds();
    if (liveness_.is_dead(now) || now > must_leave_by_) return end();
    if (!is_leaving_ && !is_pinging_ && liveness_.take_ping(now)) {
      is_pinging_ = true;
      socket_.async_ping({}, then(&Connection::pinged));
    }
    if (has_heartbeat_ && outgoing_.empty() && now - wrote_at_ > kSecondsBetweenHeartbeats - 1.1)
      send_heartbeat();
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait(then(&Connection::check_liveness));
  }

  void pinged() { is_pinging_ = false; }

  void send_heartbeat() {
    static const Text heartbeat = std::make_shared<const std::string>(kHeartbeat);
    send(heartbeat);
  }

  void read() { socket_.async_read_some(buffer_, kFreeBytes / 2, then(&Connection::take_part)); }

  void take_part() {
    const std::int64_t bytes = static_cast<std::int64_t>(buffer_.size()) + kBytesForMessage;
    if (!hold(bytes - std::exchange(bytes_read_, bytes))) return end();
    const double now = steady_seconds();
    liveness_.note_heard(now, false);
    if (socket_.is_message_done()) {
      if (!messages_.spend(now)) {
        send(text_of(Refused{"", std::string(code::kLimit), "too many messages at once"}));
        close();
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
    context_.registry.receive(*id_, std::move(incoming_.front().text), incoming_.front().arrival);
  }

  void write() {
    if (!outgoing_.empty()) {
      const std::string& text = *outgoing_.front();
      const bool is_in_parts = has_heartbeat_ && text.size() > kBytesOfPart;
      const std::string_view rest = std::string_view(text).substr(bytes_begun_);
      const std::string_view part =
          is_in_parts ? whole_characters(rest.substr(0, kBytesOfPart)) : rest;
      bytes_begun_ += part.size();
      liveness_.note_written(part.size());
      if (is_in_parts) own_text_ = write_reply(Part{std::string(part), part.size() == rest.size()});
      socket_.async_write(asio::buffer(is_in_parts ? own_text_ : text), then(&Connection::wrote));
    } else if (is_leaving_) {
      socket_.async_close(websocket::close_code::going_away, then(&Connection::end));
    }
  }

  void wrote() {
    wrote_at_ = steady_seconds();
    if (bytes_begun_ < outgoing_.front()->size()) return write();
    bytes_begun_ = 0;
    hold(-std::ssize(*outgoing_.front()) - kBytesForMessage);
    outgoing_.pop_front();
    write();
  }

  /// Counts more bytes as under way. False if that is more than this connection may have.
  bool hold(std::int64_t more) {
    held_ += more;
    return held_ <= kMostBytes && traffic_->resize(std::max<std::int64_t>(held_ - kFreeBytes, 0)) ==
                                      Lease::Verdict::Granted;
  }

  /// Whatever is under way then fails, and ends the connection.
  void drop() {
    is_leaving_ = true;
    // Under Wine, closing alone leaves a write waiting.
    tcp().cancel();
    tcp().close();
  }

  void end() {
    if (std::exchange(has_ended_, true)) return;
    drop();
    timer_.cancel();
    if (id_) context_.registry.leave(*id_);
    if (caller_) context_.admission.release(*caller_);
  }

  WebSocket socket_;
  ConnectionContext& context_;
  std::string peer_;
  std::optional<Caller> caller_;
  std::optional<ConnectionId> id_;
  bool is_leaving_ = false;
  double must_leave_by_ = HUGE_VAL;
  bool has_ended_ = false;

  asio::steady_timer timer_{socket_.get_executor()};
  Liveness liveness_{steady_seconds()};
  bool is_pinging_ = false;
  bool has_heartbeat_ = false;
  double wrote_at_ = 0;

  beast::flat_buffer buffer_;
  http::request<http::empty_body> request_;
  http::response<http::span_body<const char>> response_;
  std::optional<http::response_serializer<http::span_body<const char>>> serializer_;
  /// What is being written, if nothing else holds it.
  std::string own_text_;
  /// The first of these messages is with the registry.
  std::deque<Incoming> incoming_;
  std::deque<Text> outgoing_;
  /// How much of the first outgoing message has been handed to the socket.
  std::size_t bytes_begun_ = 0;

  Allowance messages_{kMessagesAtOnce, kMessagesASecond};
  std::optional<Lease> traffic_;
  std::int64_t held_ = 0;
  std::int64_t bytes_read_ = 0;
};

}  // namespace

void serve_connection(asio::ip::tcp::socket socket, ConnectionContext& context) {
  std::make_shared<Connection>(std::move(socket), context)->begin();
}

}  // namespace golad::net
