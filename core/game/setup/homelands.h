#pragma once

#include "core/base/random.h"
#include "core/game/settings.h"

namespace golad {

/// One random disc for each player, turned with the board, and equally far from its center.
[[nodiscard]] Board make_homelands(const Settings& settings, Random& random);

}  // namespace golad
