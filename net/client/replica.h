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
/// Why the clocks stand still, so many seconds after `state` came, or nothing if they do not.
[[nodiscard]] std::string describe_held_clock(const State& state, double seconds);
/// What to tell the people at a game if its clocks have just started, or else nothing.
[[nodiscard]] std::string_view news_of_clocks(const State& before, const State& now);
/// For whoever comes by a link without a secret, which may have been a seat's.
inline constexpr std::string_view kOnlyWatching =
    "This link only watches. A seat's link goes on after a #, so if you were to play, ask for the "
    "whole one.";
/// What the open offer to undo would take back: "last turn, and the one after it".
[[nodiscard]] std::string describe_undo(const State& state);
/// "Ann offers a draw."
[[nodiscard]] std::string describe_offer(const State& state);
/// Whether there is an offer that this seat has yet to answer.
[[nodiscard]] bool is_asked(const State& state, std::optional<int> seat);

}  // namespace golad::net
