#pragma once

#include <functional>

#include "gpu/device/device.h"

namespace golad::gpu {

/// Sees all passes first. If it says no, they are not made, as on a faulty device.
using AllowPasses = std::function<bool(const Passes&)>;

/// CUDA on the stand-in driver, under the name that tests/samples/ has.
[[nodiscard]] std::unique_ptr<Device> open_gated_device(AllowPasses allows,
                                                        const std::string& driver = "1.0");

}  // namespace golad::gpu
