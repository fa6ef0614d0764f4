#pragma once

#include "gpu/device/device.h"

namespace golad::gpu {

/// Runs the CUDA kernels' own thread code and launch geometry on the CPU, as a GPU with room for
/// `warps_at_once` and `memory_bytes` would.
std::unique_ptr<Device> open_host_cuda_device(Index warps_at_once, double memory_bytes = 1e9);

}  // namespace golad::gpu
