#pragma once

#include <optional>

#include "core/analysis/stepping/run.h"

namespace golad::analysis {

/// In the order of an `Arrangement`'s bits.
inline constexpr std::array<Point, kMaxNeighbors> kNeighborPlaces{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// How a pattern comes back.
struct Motion {
  std::uint64_t period = 1;
  /// In each period.
  Point shift;

  [[nodiscard]] bool moves() const { return shift != Point{}; }
  [[nodiscard]] bool keeps_pace_with(Motion other) const;
  /// How far it has gone after the whole periods in so many generations, which may be negative.
  [[nodiscard]] Point shift_after(std::int64_t generations) const;

  friend bool operator==(Motion, Motion) = default;
};

/// "c/4 diagonal", "2c/5 orthogonal", "(2,1)c/6 oblique".
[[nodiscard]] std::string speed_text(Motion motion);

/// All that a periodic pattern does.
struct Cycle {
  Motion motion;
  std::vector<Spots> phases;

  [[nodiscard]] const Spots& phase_after(std::int64_t generations) const;
  [[nodiscard]] Spots after(std::int64_t generations) const {
    return moved(phase_after(generations), motion.shift_after(generations));
  }
};

/// If `form`, which is uncolored and at the origin, comes back within `longest` generations, and
/// all its phases fit in memory.
[[nodiscard]] std::optional<Cycle> find_cycle(Run& run, const Spots& form, std::uint64_t longest);

}  // namespace golad::analysis
