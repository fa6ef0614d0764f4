#pragma once

#include "core/game/settings.h"
#include "core/platform/work_context.h"

namespace golad::ai {

/// If the start is to be even and has no cells yet, finds them: of many random boards, the one that
/// the search finds most nearly level. Unlike other starts, it changes as the AI does. Throws
/// `BadInput` if the board is too large for the search.
[[nodiscard]] Settings with_even_start(Settings settings, int threads = 1,
                                       const WorkContext& context = {});
/// About how many cells times generations that steps.
[[nodiscard]] double work_of_even_start(const Settings& settings);

/// Throws what `with_even_start` would, and whatever `make_start` would, but at once.
void check_start(Settings settings);

}  // namespace golad::ai
