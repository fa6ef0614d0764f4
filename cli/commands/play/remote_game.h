#pragma once

#include "core/game/game.h"
#include "core/platform/stopwatch.h"
#include "net/client/client.h"
#include "net/client/reply_waiter.h"

namespace golad::cli {

/// A game on a server, and this side's copy of it. Whatever waits throws `Interrupted` on Ctrl-C.
class RemoteGame {
 public:
  /// Told each reply once the game and the state have taken it in, with the state before it.
  using Listener = std::function<void(const net::Reply&, const net::State& before)>;

  /// Waits until it is in. It gives up once it has had no line for `patience` seconds.
  RemoteGame(net::Link link, std::string name, LoadStepper load, std::optional<double> patience);

  [[nodiscard]] Game& game() { return *game_; }
  [[nodiscard]] const net::State& state() const { return state_; }
  /// As of the last welcome.
  [[nodiscard]] const std::vector<net::Said>& chat() const { return chat_; }
  [[nodiscard]] std::optional<int> seat() const { return seat_; }
  [[nodiscard]] bool is_connected() const { return !client_.absence(); }
  [[nodiscard]] bool is_over() const { return !state_.to_move; }
  [[nodiscard]] bool is_my_turn() const { return seat_ && state_.to_move == seat_; }

  void listen(Listener listener) { listener_ = std::move(listener); }
  /// Takes in news until `condition` holds.
  void wait_until(const std::function<bool()>& condition);
  /// Waits for the answer. Throws `Refusal`.
  void ask(const net::Request& request);
  /// What a line of turns says: a turn, a resignation or an offer of a draw.
  void play(const Turn& turn);

 private:
  void take(const net::Reply& reply);
  void note_absence();

  LoadStepper load_;
  std::optional<double> patience_;
  net::ReplyWaiter waiter_;
  net::Client client_;
  Listener listener_;
  std::optional<Game> game_;
  bool is_in_step_ = false;
  net::State state_;
  std::vector<net::Said> chat_;
  std::optional<int> seat_;
  std::optional<Stopwatch> absent_for_;
  std::optional<net::Reply> answer_;
};

}  // namespace golad::cli
