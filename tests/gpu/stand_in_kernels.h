#pragma once

#include <functional>
#include <map>
#include <string>

#include "gpu/device/recipe.h"
#include "tests/gpu/stand_in_memory.h"

namespace golad::gpu::cuda {

struct StandInLaunch {
  std::int64_t blocks = 0;
  int threads = 0;
  std::size_t shared_bytes = 0;
  const void* argument = nullptr;
  const StandInMemory& memory;
};

/// A kernel's work, done on the CPU.
struct StandInKernel {
  /// As the host's compiler lays it out.
  std::size_t argument_bytes = 0;
  /// Throws `DriverMisuse` if the launch does not suit the kernel.
  std::function<void(const StandInLaunch&)> run;
};

using StandInKernels = std::map<std::string, StandInKernel>;

/// Those of kernels.cu, by name. They run its own thread code.
[[nodiscard]] StandInKernels built_in_stand_ins();

/// The CPU cannot run what NVRTC makes, so this checks the launch against the shape, and has the
/// interpreter step each of its generations.
[[nodiscard]] StandInKernel compiled_stand_in(const compiler::Gates& gates, StripShape shape);

}  // namespace golad::gpu::cuda
