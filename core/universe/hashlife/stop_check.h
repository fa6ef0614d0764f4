#pragma once

#include "core/platform/work_context.h"

namespace golad::hashlife {

/// A step is not wanted any more. What it has done is kept.
struct StepAbandoned {};

/// Lets the long chores within a step be given up, for Ctrl-C. Unlike a step, they cannot be taken
/// up again, so a mere lack of time does not stop them.
class StopCheck {
 public:
  static constexpr unsigned kItemsPerLook = 1 << 16;

  WorkContext context;

  /// Throws `StepAbandoned` if the work is to stop. Any thread may call it.
  void look() const {
    if (context.is_stopped()) throw StepAbandoned{};
  }
  /// Once for each item of a chore that has one thread.
  void tick() {
    if (++items_ % kItemsPerLook == 0) look();
  }

 private:
  unsigned items_ = 0;
};

}  // namespace golad::hashlife
