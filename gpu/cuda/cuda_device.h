#pragma once

#include "gpu/device/device.h"

namespace golad::gpu {

/// A CUDA device, counted round and round those that there are; this thread then uses it. Throws
/// `Failure`, with the reason, if there is none that can be used.
[[nodiscard]] std::unique_ptr<Device> open_cuda_device(int index = 0);

}  // namespace golad::gpu
