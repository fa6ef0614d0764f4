#pragma once

#include "core/platform/clock.h"
#include "core/stepping/stepper.h"

namespace golad {

struct Recovery {
  /// Starts the GPU, at first and again after it has failed.
  std::function<std::unique_ptr<Stepper>()> open;
  /// Takes over if that does not help.
  std::function<std::unique_ptr<Stepper>()> fallback;
  std::function<void(const std::string&)> warn;
  ReadClock clock = steady_seconds;
};

/// A GPU whose failure loses nothing. A copy of the board stays in main memory, with all that has
/// been done since, and is renewed for a hundredth of the time. After a failure, all that is done
/// again on a new device.
[[nodiscard]] std::unique_ptr<Stepper> make_recovering_stepper(Recovery recovery);

}  // namespace golad
