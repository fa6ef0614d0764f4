#pragma once

#include "net/server/game_memory.h"
#include "net/server/room.h"

// Both tell `expect_work` their cost, and reserve their memory, before they make anything large.

namespace golad::net {

struct NewGame {
  std::unique_ptr<Room> room;
  /// It is yet to be stored.
  StoredGame stored;
  Created reply;
};

/// Throws `BadInput`, which may be a `Refusal`.
[[nodiscard]] NewGame create_room(const Create& request, const Limits& limits,
                                  const GameMemory& memory, const ReadClock& clock,
                                  const Caller& caller = {});

/// A game that was once let in stays playable under lower limits. Throws `DamagedGame`, or a
/// `Refusal` for lack of memory.
[[nodiscard]] std::unique_ptr<Room> open_room(const StoredGame& stored, const GameMemory& memory,
                                              const ReadClock& clock, const Caller& caller = {},
                                              const ClockTimes& times = {});

}  // namespace golad::net
