#pragma once

#include "commands/bench/comparison.h"
#include "core/formats/open.h"
#include "core/platform/work_context.h"
#include "core/universe/pattern.h"

namespace golad {

/// What each backend has to do with a board.
struct BenchWork {
  std::uint64_t generations = 64;
  bool one_at_a_time = false;
  /// Whether to measure the board's top left squares too, from 64x64 up, doubling.
  bool sweeps = false;
  /// About how long each backend's trials of one board take.
  double seconds = 1;
  /// Unless this is empty, no other backend takes part.
  std::vector<Backend> only = {};
};

/// Throws `BadInput` if the options alone show that `work` cannot be done on such a board.
void check_bench(const BenchWork& work, const BoardOptions& board);

/// Times backends against each other.
class Bench {
 public:
  /// `context` is of each `compare`. It may throw anything but a `BadInput` or a `Failure`.
  Bench(const ComparedBackends& backends, BenchWork work, std::string subject, WorkContext context);

  /// Adds to the comparison. A backend that is not named sits out if it would take very long, or is
  /// a GPU that has no room or fails its check.
  void compare(const Pattern& start);
  [[nodiscard]] const Comparison& comparison() const { return comparison_; }

 private:
  void compare_one_size(const Pattern& start, const WorkContext& context);

  const ComparedBackends& backends_;
  BenchWork work_;
  WorkContext context_;
  Comparison comparison_;
};

}  // namespace golad
