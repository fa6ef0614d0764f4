#pragma once

#include <functional>

#include "core/platform/system.h"

namespace golad::hashlife {

/// A step has run out of time, or is not wanted any more. What it has done is kept.
struct Abandoned {};

/// Lets the long chores within a step be given up, for Ctrl-C. Unlike a step, they cannot be taken
/// up again, so a mere lack of time does not stop them.
class Lookout {
 public:
  std::function<bool()> wants_stop;

  /// Once for each item of a chore. Throws `Abandoned`.
  void tick() {
    constexpr unsigned kItemsPerLook = 1 << 16;
    if (++items_ % kItemsPerLook != 0) return;
    give_way();
    if (wants_stop && wants_stop()) throw Abandoned{};
  }

 private:
  unsigned items_ = 0;
};

}  // namespace golad::hashlife
