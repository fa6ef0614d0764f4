#pragma once

#include "gpu/device/device.h"

namespace golad::gpu {

struct HostGpu {
  std::int64_t warps_at_once = 9;
  double memory_bytes = 1e9;
  std::string driver = "1.0";
  /// Sees all passes first. If it says no, they are not made, as on a faulty device.
  std::function<bool(const Passes&)> allows = [](const Passes&) { return true; };
};

/// Runs the CUDA kernels' own thread code and launch geometry on the CPU, as such a GPU would.
std::unique_ptr<Device> open_host_cuda_device(HostGpu gpu = {});

}  // namespace golad::gpu
