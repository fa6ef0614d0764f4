#pragma once

#include <cstdint>
#include <string>

#include "core/base/error.h"
#include "gpu/cuda/host/context.h"

namespace golad::gpu::cuda {

/// How each block of a launch is made up.
struct BlockSize {
  int threads = 0;
  unsigned shared_bytes = 0;
};

/// A function of a `Module`, which must outlive it.
struct LoadedKernel {
  const PrimaryContext& context;
  FunctionHandle function = nullptr;

  /// How many such blocks a multiprocessor runs at a time.
  [[nodiscard]] int occupancy(BlockSize block) const;

  /// Queues it on the default stream. Every kernel has one argument.
  template <class Argument>
  void launch(std::int64_t blocks, BlockSize block, Argument argument) const {
    void* address = &argument;
    context.call("starting a kernel", &DriverApi::launch, function, static_cast<unsigned>(blocks),
                 1, 1, block.threads, 1, 1, block.shared_bytes, nullptr, &address, nullptr);
  }
};

/// An image has no machine code for the device, and no PTX that the driver can compile.
struct NoCodeForDevice : Failure {
  using Failure::Failure;
};

/// Code that is loaded into a context, which must outlive it. Every call throws `Failure` if the
/// driver reports an error.
class Module {
 public:
  /// `image` is a fatbin or a cubin.
  Module(const PrimaryContext& context, const void* image);
  Module& operator=(Module&&) = delete;
  ~Module() { context_.destroy(&DriverApi::unload_module, handle_); }

  [[nodiscard]] LoadedKernel kernel(const std::string& name) const;

 private:
  const PrimaryContext& context_;
  ModuleHandle handle_ = nullptr;
};

}  // namespace golad::gpu::cuda
