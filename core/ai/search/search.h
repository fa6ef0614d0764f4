#pragma once

#include "core/ai/search/style.h"
#include "core/ai/search/thinking_limits.h"

namespace golad::ai {

/// The engine for boards that fit a `SmallBoard`: a best-first minimax search. The game must be
/// going on.
[[nodiscard]] Advice search(const Situation& situation, const Style& style, std::uint64_t seed,
                            int threads, ThinkingLimits& limits);

}  // namespace golad::ai
