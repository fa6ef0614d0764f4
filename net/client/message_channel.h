#pragma once

#include <deque>
#include <mutex>

#include "net/client/transport.h"
#include "net/protocol/messages.h"

namespace golad::net {

/// How a client reaches servers, and how it is told, on any thread, that there is news to poll.
struct ClientHooks {
  std::function<void()> wake;
  Connect connect = connect_socket;
};

/// The connection has ended, or never began.
struct ConnectionLost : Failure {
  using Failure::Failure;
};

/// Requests and replies over one transport, after the greeting. One thread uses it, and nothing in
/// it waits.
class MessageChannel {
 public:
  MessageChannel(const Address& server, const ClientHooks& hooks, double delay = 0);

  /// Throws `Refusal` if the request is too long for any server.
  void send(const Request& request);
  /// The next reply, if there is one yet. Throws `ConnectionLost`, or `Failure` if the server
  /// speaks another protocol.
  [[nodiscard]] std::optional<Reply> poll();

 private:
  /// Throws `Failure` if `text` is no reply.
  [[nodiscard]] Reply read(const std::string& text) const;
  [[nodiscard]] std::optional<Reply> next_whole_reply();

  const std::string server_;
  /// The parts of a long reply so far.
  std::string parts_;
  bool is_greeted_ = false;

  std::mutex mutex_;
  std::deque<std::string> received_;
  std::optional<std::string> cause_of_end_;
  std::unique_ptr<Transport> transport_;
};

/// One request that needs no seat: create, list or sit.
template <class Result>
class SingleRequest {
 public:
  SingleRequest(const Address& server, const Request& request, const ClientHooks& hooks)
      : channel_(server, hooks) {
    channel_.send(request);
  }

  /// Throws `Refusal` or `Failure`.
  [[nodiscard]] std::optional<Result> poll() {
    while (std::optional reply = channel_.poll()) {
      if (auto* result = std::get_if<Result>(&*reply)) return std::move(*result);
      if (const auto* refused = std::get_if<Refused>(&*reply))
        throw Refusal(refused->code, refused->reason);
    }
    return std::nullopt;
  }

 private:
  MessageChannel channel_;
};

/// The links to a new game.
struct Invitation {
  Invitation(const Address& server, const Created& created);

  /// A link for each seat, or nothing for a seat of the AI.
  std::vector<std::optional<Link>> seats;
  Link watch;
};

}  // namespace golad::net
