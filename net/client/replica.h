#pragma once

#include "core/game/record.h"
#include "net/protocol/messages.h"

// Keeping a client's own game in step with the server's.

namespace golad::net {

/// This side's game is not the server's.
struct OutOfStep : Failure {
  OutOfStep() : Failure("the board here differs from the server's") {}
};

/// To be replayed, and then checked by `follow`.
[[nodiscard]] Record record_in(const Welcome& welcome);

/// Brings `game`, at whatever turn it is being looked at, to where a reply says that the server's
/// is. A welcome must be one that `continues` it. Throws `OutOfStep`.
void follow(Game& game, const Reply& reply);

/// What a player's clock shows, so many seconds after `state` came.
[[nodiscard]] std::int64_t milliseconds_left(const State& state, int seat, double seconds);

/// Their name, their AI's level or else their color, fit to be shown.
[[nodiscard]] std::string name_at(const State& state, int seat);
/// "Ann offers a draw."
[[nodiscard]] std::string describe_offer(const State& state);
/// Whether there is an offer that this seat has yet to answer.
[[nodiscard]] bool is_asked(const State& state, std::optional<int> seat);

}  // namespace golad::net
