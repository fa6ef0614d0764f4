#pragma once

#include "core/platform/work_context.h"

namespace golad::hashlife {

/// A step has run out of time, or is not wanted any more. What it has done is kept.
struct StepAbandoned {};

/// Lets the long chores within a step be given up, for Ctrl-C. Unlike a step, they cannot be taken
/// up again, so a mere lack of time does not stop them.
class StopCheck {
 public:
  WorkContext context;

  /// Once for each item of a chore. Throws `StepAbandoned`.
  void tick() {
    constexpr unsigned kItemsPerLook = 1 << 16;
    if (++items_ % kItemsPerLook != 0) return;
    if (context.is_stopped()) throw StepAbandoned{};
  }

 private:
  unsigned items_ = 0;
};

}  // namespace golad::hashlife
