#pragma once

#include <filesystem>
#include "core/platform/clock.h"
#include "gpu/device/device_stepper.h"

namespace golad::gpu {

/// What a tuner needs from outside.
struct TunerTools {
  /// The stepper that the device must agree with.
  std::shared_ptr<Stepper> judge;
  /// Told of a shape that fails, where another one serves, and of a plan that cannot be kept.
  Warn warn;
  /// The file that keeps plans from run to run.
  std::filesystem::path cache;
  ReadClock clock = steady_seconds;
};

inline constexpr double kMostTuningSeconds = 3;

/// The planner for real work, for one device. It gives no plan that has not passed `check_device`
/// under that rule, and finds the fastest by timing each on the board itself.
[[nodiscard]] ChooseMethod make_tuner(TunerTools tools);

}  // namespace golad::gpu
