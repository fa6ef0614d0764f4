#pragma once

#include <optional>

#include "core/ai/search/style.h"
#include "core/ai/search/thinking_limits.h"
#include "core/game/setup/growth.h"

namespace golad::ai {

/// The engine for games for land: it chooses where to plant seeds. Its turn is empty if there is no
/// open land, or nothing to pay with. The game must be going on.
[[nodiscard]] Advice plan_seeds(const Situation& situation, const Growth& growth,
                                const SeedSearch& search, std::uint64_t seed,
                                ThinkingLimits& limits);

}  // namespace golad::ai
