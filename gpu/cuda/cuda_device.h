#pragma once

#include "gpu/device/device.h"

namespace golad::gpu {

/// The first CUDA device. Throws `Failure`, with the reason, if there is none that can be used.
[[nodiscard]] std::unique_ptr<Device> open_cuda_device();

}  // namespace golad::gpu
