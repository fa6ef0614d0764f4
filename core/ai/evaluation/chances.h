#pragma once

#include <algorithm>
#include <cmath>

#include "core/ai/ai.h"

namespace golad::ai {

inline double chance_of(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// The game must be over.
inline Chances chances_of_result(const Standing& standing, const Settings& settings) {
  Chances chances{};
  if (const auto winner = standing.result->winner) {
    chances[index_of(*winner) - 1] = 1;
    return chances;
  }
  const auto left = std::ranges::count(standing.seats, false, &Standing::Seat::out);
  for (int player = 0; player < settings.players; ++player) {
    if (left == 0) chances[player] = 1.0 / settings.players;
    if (!standing.seats[player].out) chances[player] = 1 / static_cast<double>(left);
  }
  return chances;
}

/// From the score of `player` against all the others, who share the rest by their cells.
inline Chances chances_of_score(double score, int player, const Standing& standing) {
  Chances chances{};
  double others = 0;
  for (int other = 0; other < kMaxColors; ++other) {
    if (other == player || standing.seats[other].out) continue;
    const double cells = standing.population[player_color(other)].roughly() + 1;
    others += chances[other] = cells * cells;
  }
  const double own = standing.seats[player].out ? 0 : chance_of(score);
  for (double& chance : chances) chance *= (1 - own) / others;
  chances[player] = own;
  return chances;
}

}  // namespace golad::ai
