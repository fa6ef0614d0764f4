#pragma once

#include "viewer/game/state/game_model.h"

namespace golad::viewer {

/// Of the board in a game for land, and otherwise of the live cells.
[[nodiscard]] double share_of(Cell color, const Population& population, const GameSnapshot& game);

/// Each player's share over the game so far, and in a game for land where that is heading.
void draw_shares_graph(const GameModel& model, float height);

}  // namespace golad::viewer
