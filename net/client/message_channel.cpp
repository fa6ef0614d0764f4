#include "net/client/message_channel.h"

#include <fmt/core.h>

#include <utility>

#include "core/platform/memory.h"

namespace golad::net {

MessageChannel::MessageChannel(const Address& server, const ClientHooks& hooks, double delay)
    : server_(server.authority()) {
  const auto note = [this, wake = hooks.wake](const auto& change) {
    std::unique_lock lock(mutex_);
    change();
    lock.unlock();
    wake();
  };
  transport_ = hooks.connect(
      server, delay,
      {[=, this](std::string text) {
         if (text != kHeartbeat) note([&] { received_.push_back(std::move(text)); });
       },
       [=, this](std::string cause) { note([&] { cause_of_end_ = std::move(cause); }); }});
  send(Hello{.heartbeat = true});
}

void MessageChannel::send(const Request& request) {
  std::string text = write_request(request);
  if (text.size() > kLongestRequest) {
    throw Refusal(code::kLimit, fmt::format("that is {} of text, and a server takes {} at most",
                                            format_bytes(static_cast<double>(text.size())),
                                            format_bytes(kLongestRequest)));
  }
  transport_->send(std::move(text));
}

Reply MessageChannel::read(const std::string& text) const {
  try {
    if (text.size() > kLongestReply) throw BadInput("a reply is too long");
    return read_reply(text);
  } catch (const BadInput& error) {
    throw Failure(fmt::format("{} sent what is not GOLAD's protocol: {}", server_, error.what()));
  }
}

std::optional<Reply> MessageChannel::next_whole_reply() {
  for (;;) {
    std::unique_lock lock(mutex_);
    if (received_.empty()) {
      if (!cause_of_end_) return std::nullopt;
      throw ConnectionLost(
          fmt::format("{} {}: {}", is_greeted_ ? "lost" : "cannot reach", server_, *cause_of_end_));
    }
    const std::string text = std::move(received_.front());
    received_.pop_front();
    lock.unlock();

    Reply reply = read(text);
    const auto* part = std::get_if<Part>(&reply);
    if (part == nullptr) return reply;
    parts_ += part->text;
    if (part->is_last || parts_.size() > kLongestReply) return read(std::exchange(parts_, {}));
  }
}

std::optional<Reply> MessageChannel::poll() {
  std::optional reply = next_whole_reply();
  if (!reply || is_greeted_) return reply;
  if (const auto* refused = std::get_if<Refused>(&*reply)) throw Failure(refused->reason);
  const auto* hello = std::get_if<Hello>(&*reply);
  if (hello == nullptr || hello->protocol != kProtocol)
    throw Failure(fmt::format("{} does not speak protocol {}", server_, kProtocol));
  is_greeted_ = true;
  return poll();
}

Invitation::Invitation(const Address& server, const Created& created)
    : watch(parse_link(to_string(Link{server, created.game}))) {
  // The links are read as any link is, since they came from elsewhere and will be shown.
  for (const std::optional<std::string>& secret : created.secrets) {
    seats.push_back(secret ? std::optional(parse_link(to_string(Link{server, watch.game, *secret})))
                           : std::nullopt);
  }
}

}  // namespace golad::net
