#pragma once

#include <utility>
#include <vector>

#include "core/solver/perfect_player.h"
#include "viewer/game/state/turn_editor.h"

namespace golad::viewer {

/// For each cell that can be clicked next, the best score of the turns that go on so.
[[nodiscard]] std::vector<std::pair<Point, solver::Score>> scores_of_clicks(
    const solver::RatedTurns& ratings, const std::optional<OpenBirth>& birth);

/// "Red wins in 3 turns with best play. A pass draws."
[[nodiscard]] std::string verdict(const solver::RatedTurns& ratings, Cell mover);

}  // namespace golad::viewer
