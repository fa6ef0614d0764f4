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

Client::Client(Link link, std::string name, Reach reach)
    : link_(std::move(link)), name_(std::move(name)), reach_(std::move(reach)) {
  dial(0);
}

void Client::dial(double delay) {
  conversation_ = std::make_unique<Conversation>(link_.server, reach_, delay);
  conversation_->send(Join{link_.game, link_.secret, name_});
}

void Client::retry(const std::string& cause) {
  absence_ = cause;
  // At random, so that a server which has just started is not met by all its clients at once.
  std::random_device random;
  dial(std::min(std::ldexp(kFirstDelay, failures_++), kLongestDelay) *
       std::uniform_real_distribution(0.5, 1.0)(random));
}

void Client::reload() {
  if (std::exchange(reloaded_at_, revision_) == revision_)
    throw Failure("the board here still differs from the server's; try another backend");
  absence_ = "loading the game again";
  dial(0);
}

void Client::send(const Request& request) {
  const bool is_kept =
      std::holds_alternative<Play>(request) || std::holds_alternative<Resign>(request);
  if (absence_ && !is_kept) throw Failure("there is no connection just now");
  if (!absence_) conversation_->send(request);
  if (is_kept) unanswered_.push_back(request);
}

std::optional<Reply> Client::poll() {
  try {
    std::optional reply = conversation_->poll();
    if (reply) take(*reply);
    return reply;
  } catch (const LineDown& down) {
    if (!has_been_in_) throw;
    retry(down.what());
    return std::nullopt;
  }
}

void Client::take(const Reply& reply) {
  if (const State* state = state_in(reply)) revision_ = state->revision;
  if (std::holds_alternative<Welcome>(reply)) {
    absence_.reset();
    has_been_in_ = true;
    failures_ = 0;
    for (const Request& request : unanswered_) conversation_->send(request);
  } else if (const auto* accepted = std::get_if<Accepted>(&reply)) {
    settle(accepted->request);
  } else if (const auto* refused = std::get_if<Refused>(&reply)) {
    if (!absence_) return settle(refused->request);
    if (refused->code == code::kUnavailable) throw LineDown(refused->reason);
    throw Refusal(refused->code, refused->reason);
  }
}

void Client::settle(std::string_view request) {
  if (awaits_answer() && type_of(unanswered_.front()) == request)
    unanswered_.erase(unanswered_.begin());
}

}  // namespace golad::net
