#pragma once

#include <cmath>
#include <optional>

#include "core/platform/work_context.h"
#include "core/stepping/cpu/compiled/kernel.h"
#include "core/universe/hashlife/tree.h"

namespace golad::hashlife {

/// A step of 2^`log_step` generations.
struct Stride {
  int log_step = 0;
  /// A single one, from an odd generation under a flashing background. It has a rule of its own, so
  /// its futures are not those of a step from an even one.
  bool is_odd = false;
};

/// What one call of `leap` may take.
struct LeapLimits {
  double seconds = HUGE_VAL;
  int threads = 1;
  /// Stops the chores that take longer than `seconds` allows.
  WorkContext context = {};
};

/// The cells one stride later, by Gosper's HashLife, in a forest that has been told the rule.
/// Nothing if that takes too long, or is stopped; the forest keeps what was done, and the same call
/// then goes on from there. Throws `BadInput` if cells would leave the plane.
[[nodiscard]] std::optional<Tree> leap(const Tree& cells, const cpu::Kernel& kernel, Stride stride,
                                       const LeapLimits& limits);
/// The same in a forest of `StateLeaf`s, which knows no other table.
[[nodiscard]] std::optional<Root> leap(Forest& forest, Root cells, const RuleTable& table,
                                       int log_step, const LeapLimits& limits);

}  // namespace golad::hashlife
