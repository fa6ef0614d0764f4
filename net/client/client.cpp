#include "net/client/client.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace golad::net {
namespace {

constexpr double kFirstDelay = 0.1;
constexpr double kLongestDelay = 3;

}  // namespace

Client::Client(Link link, std::string name, ClientHooks hooks)
    : link_(std::move(link)), name_(std::move(name)), hooks_(std::move(hooks)) {
  connect(0);
}

void Client::connect(double delay) {
  channel_ = std::make_unique<MessageChannel>(link_.server, hooks_, delay);
  channel_->send(Join{link_.game, link_.secret, name_});
}

void Client::retry(const std::string& cause) {
  absence_ = cause;
  // The delay is random, so that a server which has just started does not get all clients at once.
  std::random_device random;
  connect(std::min(std::ldexp(kFirstDelay, failures_++), kLongestDelay) *
          std::uniform_real_distribution(0.5, 1.0)(random));
}

void Client::reload() {
  if (std::exchange(reloaded_at_, revision_) == revision_)
    throw Failure("the board here still differs from the server's; try another backend");
  absence_ = "loading the game again";
  connect(0);
}

void Client::send(const Request& request) {
  const bool is_kept =
      std::holds_alternative<Play>(request) || std::holds_alternative<Resign>(request);
  if (absence_ && !is_kept) throw Failure("there is no connection just now");
  if (!absence_) channel_->send(request);
  if (is_kept) unanswered_.push_back(request);
}

std::optional<Reply> Client::poll() {
  try {
    std::optional reply = channel_->poll();
    if (reply) take(*reply);
    return reply;
  } catch (const ConnectionLost& lost) {
    if (!has_been_in_) throw;
    retry(lost.what());
    return std::nullopt;
  }
}

void Client::take(const Reply& reply) {
  if (const State* state = state_in(reply)) revision_ = state->revision;
  if (std::holds_alternative<Welcome>(reply)) {
    absence_.reset();
    has_been_in_ = true;
    failures_ = 0;
    for (const Request& request : unanswered_) channel_->send(request);
  } else if (const auto* accepted = std::get_if<Accepted>(&reply)) {
    settle(accepted->request);
  } else if (const auto* refused = std::get_if<Refused>(&reply)) {
    if (!absence_) return settle(refused->request);
    // This client's earlier connections may still fill the seat, until the server finds them dead.
    if (refused->code == code::kUnavailable || (has_been_in_ && refused->code == code::kLimit))
      throw ConnectionLost(refused->reason);
    throw Refusal(refused->code, refused->reason);
  }
}

void Client::settle(std::string_view request) {
  if (awaits_answer() && type_of(unanswered_.front()) == request)
    unanswered_.erase(unanswered_.begin());
}

}  // namespace golad::net
