#pragma once

#include "gpu/device/device.h"

namespace golad::gpu {

// Both throw `Absent` if there is no driver or no device, and otherwise `Failure`.

[[nodiscard]] std::vector<DeviceInfo> cuda_devices();
[[nodiscard]] std::unique_ptr<Device> open_cuda_device(const DeviceChoice& choice = {});

}  // namespace golad::gpu
