#pragma once

#include <cstdint>
#include <functional>

namespace golad {

struct RunResult {
  std::uint64_t generations = 0;
  /// Spent in `advance`.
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
  [[nodiscard]] double seconds() const { return seconds_; }
  void record(std::uint64_t generations, double seconds);
  /// Times `advance` on one slice of whole passes of this length, and of `most` generations at
  /// most.
  RunResult take_slice(std::uint64_t pass, std::uint64_t most,
                       const std::function<void(std::uint64_t)>& advance);

 private:
  double seconds_;
  std::uint64_t fewest_;
  std::uint64_t generations_ = fewest_;
};

/// As many of `generations` as make whole passes, or all of them if they are less than one.
[[nodiscard]] std::uint64_t whole_passes(std::uint64_t pass, std::uint64_t generations);

}  // namespace golad
