#pragma once

#include <cuda.h>

#include <memory>
#include <string>

#include "gpu/device/launch.h"

namespace golad::gpu::cuda {

/// What `compile_kernel` made, on the current device. Only the driver can load that in every
/// version of CUDA 12. Each call throws `Failure` if it reports an error.
class LoadedKernel {
 public:
  explicit LoadedKernel(const std::string& machine_code);

  /// Queues a pass on the default stream.
  void launch(PassGeometry pass, Plan plan, const std::uint32_t* from, std::uint32_t* to,
              int multiprocessors) const;

 private:
  std::shared_ptr<CUmod_st> module_;
  CUfunction function_ = nullptr;
  int warps_per_multiprocessor_ = 1;
};

}  // namespace golad::gpu::cuda
