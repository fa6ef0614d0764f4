#pragma once

#include "core/base/progress.h"
#include "core/formats/world.h"
#include "gpu/compare/comparison.h"

namespace golad {

/// What each backend has to do with a board.
struct Course {
  std::uint64_t generations = 64;
  bool one_at_a_time = false;
  /// Also with its top left squares from 64x64 up, doubling.
  bool sweeps = false;
};

/// Times the backends of a lineup against each other.
class Bench {
 public:
  /// `progress` is of each `compare`. It may throw anything but a `BadInput` or a `Failure`.
  Bench(const Lineup& lineup, Course course, std::string subject, Progress progress);

  /// Adds to the comparison. A backend that is not named sits out if it would take very long, or is
  /// a GPU that has no room or fails its check.
  void compare(const World& start);
  [[nodiscard]] const Comparison& comparison() const { return comparison_; }

 private:
  void compare_one_size(const World& start);
  [[nodiscard]] Measurement measure_on_plane(const BackendOptions& options,
                                             const World& start) const;
  [[nodiscard]] Measurement measure(const std::shared_ptr<Stepper>& shared,
                                    const World& start) const;

  const Lineup& lineup_;
  Course course_;
  Progress progress_;
  Comparison comparison_;
  /// One backend at one board is a lap.
  double laps_ = 1;
  double laps_begun_ = 0;
};

}  // namespace golad
