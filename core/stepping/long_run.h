#pragma once

#include <cstdint>
#include <functional>

#include "core/stepping/stepper.h"

namespace golad {

struct RunResult {
  std::uint64_t generations = 0;
  /// Spent in `Stepper::advance`.
  double seconds = 0;
  /// As `Stepper` counts them.
  double skipped_updates = 0;
};

/// Finds how many generations make a slice of about `seconds`: short enough to stay responsive,
/// long enough that the backend runs at full speed.
class Pace {
 public:
  Pace(double seconds, std::uint64_t fewest) : seconds_(seconds), fewest_(fewest) {}

  [[nodiscard]] std::uint64_t generations() const { return generations_; }
  void record(std::uint64_t generations, double seconds);
  /// Times `advance` on one slice of whole passes, and of `most` generations at most.
  RunResult take_slice(const Stepper& stepper, std::uint64_t most,
                       const std::function<void(std::uint64_t)>& advance);

 private:
  double seconds_;
  std::uint64_t fewest_;
  std::uint64_t generations_ = fewest_;
};

/// As many of `generations` as make whole passes, or all of them if they are less than one.
[[nodiscard]] std::uint64_t whole_passes(const Stepper& stepper, std::uint64_t generations);

/// Advances in slices. Before each, `allow(done)` says how many generations it may have at most,
/// and 0 ends the run early.
RunResult run_in_slices(Stepper& stepper, std::uint64_t generations,
                        const std::function<std::uint64_t(std::uint64_t done)>& allow);

/// Dead cells between the edge and the nearest live cell, counted up to `limit`. Nothing moves
/// faster than a cell a generation, so no cell reaches the edge in fewer generations (B0 aside).
[[nodiscard]] std::int64_t clearance(Stepper& stepper, Size size, std::int64_t limit);

}  // namespace golad
