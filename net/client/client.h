#pragma once

#include "net/client/message_channel.h"

namespace golad::net {

/// A seat at a game, or a watcher's place. Once it has been in, it comes back by itself whenever
/// its connection drops, and is then welcomed anew.
class Client {
 public:
  Client(Link link, std::string name, ClientHooks hooks);

  /// Why the client is not at the game, or nothing if it is.
  [[nodiscard]] const std::optional<std::string>& absence() const { return absence_; }

  /// A turn or a resignation is sent until it is answered, over any number of connections.
  /// Anything else throws `Failure` while there is none.
  void send(const Request& request);
  [[nodiscard]] bool awaits_answer() const { return !unanswered_.empty(); }
  /// The next reply, if there is one yet. Throws `Refusal` or `Failure` if there will be no more.
  [[nodiscard]] std::optional<Reply> poll();
  /// Has the whole game sent again, since this side's copy differs. Throws `Failure` if that has
  /// not helped before.
  void reload();

 private:
  void connect(double delay);
  void retry(const std::string& cause);
  void take(const Reply& reply);
  void settle(std::string_view request);

  Link link_;
  std::string name_;
  ClientHooks hooks_;
  std::unique_ptr<MessageChannel> channel_;
  std::optional<std::string> absence_ = "connecting";
  bool has_been_in_ = false;
  int failures_ = 0;
  std::int64_t revision_ = 0;
  std::optional<std::int64_t> reloaded_at_;
  std::vector<Request> unanswered_;
};

}  // namespace golad::net
