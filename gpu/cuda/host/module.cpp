#include "gpu/cuda/host/module.h"

#include <algorithm>

namespace golad::gpu::cuda {

int LoadedKernel::occupancy(BlockSize block) const {
  int blocks = 0;
  context.call("sizing a launch", &DriverApi::occupancy, &blocks, function, block.threads,
               block.shared_bytes);
  return std::max(blocks, 1);
}

Module::Module(const PrimaryContext& context, const void* image) : context_(context) {
  const Status status = context.try_call(&DriverApi::load_module, &handle_, image);
  if (status == Status::NoBinaryForGpu || status == Status::UnsupportedPtxVersion)
    throw NoCodeForDevice("CUDA has no code for this device");
  context.api().check(status, "loading kernels");
}

LoadedKernel Module::kernel(const std::string& name) const {
  FunctionHandle function = nullptr;
  context_.call("finding a kernel", &DriverApi::find_function, &function, handle_, name.c_str());
  return {context_, function};
}

}  // namespace golad::gpu::cuda
