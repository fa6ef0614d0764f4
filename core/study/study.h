#pragma once

#include <functional>

#include "core/platform/work_context.h"
#include "core/study/matchup.h"

namespace golad::study {

inline constexpr std::int64_t kMostGames = 10'000'000;

/// Plays on until each finding has `games` games. A tally is always that of its matchup's first
/// games, so neither the threads nor an interruption change the outcome. `context` may read the
/// findings. Throws `BadInput`, before any game, if a matchup's settings make none.
void play_matchups(std::span<Finding> findings, std::int64_t games, int threads,
                   const WorkContext& context = {});

/// Throws that `BadInput` now.
void check_trials(std::span<const Finding> findings);

/// The tally of only these games of a matchup.
[[nodiscard]] GameTally play_games(const Matchup& matchup, std::int64_t first, std::int64_t end,
                                   int threads);

}  // namespace golad::study
