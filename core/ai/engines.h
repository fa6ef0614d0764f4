#pragma once

#include "core/ai/search/style.h"
#include "core/ai/search/thinking_limits.h"
#include "core/game/setup/growth.h"

// The three engines among which `think` chooses. Each needs a game that is going on.

namespace golad::ai {

/// The engine for boards that fit a `SmallBoard`: a best-first minimax search.
[[nodiscard]] TurnAdvice search(const Situation& situation, const Style& style, std::uint64_t seed,
                                int threads, ThinkingLimits& limits);

/// The engine for boards too large for the search. It weighs flips in windows where the action is,
/// and takes the best one after another.
[[nodiscard]] TurnAdvice plan(const Situation& situation, const Style& style, std::uint64_t seed,
                              ThinkingLimits& limits);

/// The engine for games for land: it chooses where to plant seeds. Its turn is empty if there is no
/// open land, or nothing to pay with.
[[nodiscard]] TurnAdvice plan_seeds(const Situation& situation, const Growth& growth,
                                    const SeedSearch& search, std::uint64_t seed,
                                    ThinkingLimits& limits);

}  // namespace golad::ai
