#pragma once

#include <deque>
#include <mutex>

#include "net/client/line.h"
#include "net/protocol/messages.h"

namespace golad::net {

/// How a client reaches servers, and how it is told, on any thread, that there is news to poll.
struct Reach {
  std::function<void()> wake;
  Dial dial = dial_socket;
};

/// The connection has ended, or never began.
struct LineDown : Failure {
  using Failure::Failure;
};

/// Messages over one line, after the greeting. One thread uses it, and nothing in it waits.
class Conversation {
 public:
  Conversation(const Address& server, const Reach& reach, double delay = 0);

  /// Throws `Refusal` if it is too long for any server.
  void send(const Request& request);
  /// The next reply, if there is one yet. Throws `LineDown`, or `Failure` if the server speaks
  /// another protocol.
  [[nodiscard]] std::optional<Reply> poll();

 private:
  const std::string server_;
  bool is_greeted_ = false;

  std::mutex mutex_;
  std::deque<std::string> received_;
  std::optional<std::string> cause_of_end_;
  std::unique_ptr<Line> line_;
};

/// One request that needs no seat: create, list or sit.
template <class Result>
class Errand {
 public:
  Errand(const Address& server, const Request& request, const Reach& reach)
      : conversation_(server, reach) {
    conversation_.send(request);
  }

  /// Throws `Refusal` or `Failure`.
  [[nodiscard]] std::optional<Result> poll() {
    while (std::optional reply = conversation_.poll()) {
      if (auto* result = std::get_if<Result>(&*reply)) return std::move(*result);
      if (const auto* refused = std::get_if<Refused>(&*reply))
        throw Refusal(refused->code, refused->reason);
    }
    return std::nullopt;
  }

 private:
  Conversation conversation_;
};

/// The links to a new game.
struct Invitation {
  Invitation(const Address& server, const Created& created);

  /// Nothing for a seat of the AI.
  std::vector<std::optional<Link>> seats;
  Link watch;
};

}  // namespace golad::net
