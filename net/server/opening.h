#pragma once

#include "net/server/room.h"

// Both take their memory from a budget, and throw `BadInput`, which may be a `Refusal`.

namespace golad::net {

struct NewGame {
  std::unique_ptr<Room> room;
  /// It is yet to be stored.
  StoredGame stored;
  Created reply;
};

[[nodiscard]] NewGame create_room(const Create& request, const Limits& limits, const Budget& memory,
                                  const ReadClock& clock, const std::stop_token& stop = {});

/// A game that was once let in stays playable under lower limits.
[[nodiscard]] std::unique_ptr<Room> open_room(StoredGame stored, const Budget& memory,
                                              const ReadClock& clock,
                                              const std::stop_token& stop = {});

}  // namespace golad::net
