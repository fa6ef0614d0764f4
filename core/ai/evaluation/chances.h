#pragma once

#include <cmath>

#include "core/ai/ai.h"
#include "core/ai/land/land_map.h"

// Each engine's view of a game, as chances. The constants are fitted to self-play, and
// `golad study` shows how well they hold.

namespace golad::ai {

inline double chance_of(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// The game must be over.
[[nodiscard]] Chances chances_of_result(const Standing& standing, const Settings& settings);

/// After a turn of `player`, from the log odds that the search gives them.
[[nodiscard]] Chances chances_of_search(double odds, int player, const Standing& standing,
                                        const Settings& settings);

/// Before a turn on a large board, from the populations and the order of play.
[[nodiscard]] Chances chances_of_cells(const Standing& standing, const Settings& settings);

/// After a turn, from `Claims::secured`. Of `standing`, only who is out and the banks matter.
[[nodiscard]] Chances chances_of_land(const Shares& secured, int mover, std::int64_t turns_left,
                                      const Standing& standing, const Settings& settings,
                                      const Growth& growth);

}  // namespace golad::ai
