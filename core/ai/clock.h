#pragma once

#include <algorithm>

namespace golad::ai {

/// How long to think with this much on the clock, when each turn adds `bonus`. All in seconds.
/// Games are decided early, so it spends the bank early, but keeps enough for a busy machine.
constexpr double seconds_to_spend(double left, double bonus) {
  constexpr double kReserve = 0.5;
  constexpr double kTurnsAhead = 22;
  const double fair = 0.9 * bonus + std::max(left - kReserve, left / 8) / kTurnsAhead;
  return std::clamp(std::min(fair, left / 5), 1e-4, 1.5);
}

}  // namespace golad::ai
