#pragma once

#include "core/ai/search/style.h"
#include "core/ai/search/thinking_limits.h"

namespace golad::ai {

/// The engine for boards too large for the search. It weighs flips in windows where the action is,
/// and takes the best one after another. The game must be going on.
[[nodiscard]] Advice plan(const Situation& situation, const Style& style, std::uint64_t seed,
                          ThinkingLimits& limits);

}  // namespace golad::ai
