#pragma once

#include "core/game/settings.h"

namespace golad {

/// The first board of a game, with a color for each player. Throws `BadInput` if the settings allow
/// none on which every player has a cell.
[[nodiscard]] Board make_start(const Settings& settings);

}  // namespace golad
