#pragma once

#include "core/base/progress.h"
#include "core/game/settings.h"

namespace golad::ai {

/// If the start is to be even and has no cells yet, finds them: of many random boards, the one that
/// the search finds most nearly level. Unlike other starts, it changes as the AI does. Throws
/// `BadInput` if the board is too large for the search.
[[nodiscard]] Settings with_even_start(Settings settings, int threads = 1,
                                       const Progress& progress = ignore_progress);

/// Throws that now, and whatever else `make_start` would.
void check_start(Settings settings);

}  // namespace golad::ai
