#pragma once

#include "core/ai/search/knobs.h"
#include "core/ai/search/thinking_limits.h"

namespace golad::ai {

/// The engine for boards that fit a `Field`: a best-first minimax search. The game must be going
/// on.
[[nodiscard]] Advice search(const Situation& situation, const Knobs& knobs, std::uint64_t seed,
                            int threads, ThinkingLimits& limits);

}  // namespace golad::ai
