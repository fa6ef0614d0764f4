#pragma once

#include "core/game/game.h"
#include "core/game/gestures/stamps.h"
#include "core/game/strikes/strike.h"

// Many actions from one wish of the player to move. A game and its record know only the actions.

namespace golad {

/// Nothing if part of the stamp would be off the board.
[[nodiscard]] std::optional<Planting> planting_in(const Game& game, const Stamp& stamp,
                                                  Point center);
/// Stages all of it with its sacrifices, or throws `BadInput` and stages nothing.
void stage_stamp(Game& game, const Stamp& stamp, Point center);

/// The opponents' cells within `radius`, the nearest first.
[[nodiscard]] std::vector<Point> hostile_cells(const Game& game, Point center, std::int64_t radius);

/// Is shown each strike before it is staged.
using SeeStrike = std::function<void(const Strike&, const StrikeField&)>;

/// As `parse_turn`, but it also takes "stamp NAME x,y", "sweep x,y RADIUS" and "strike x,y
/// ACTIONS", and gives their actions. NAME may be a file's. Whatever was staged is taken back.
/// Throws `BadInput` or `Interrupted`.
[[nodiscard]] Turn parse_gestures(Game& game, std::string_view text,
                                  const WorkContext& context = {}, const SeeStrike& see = {});

}  // namespace golad
