#include "gpu/cuda/loaded_kernel.h"

#include "core/base/error.h"
#include "core/platform/shared_library.h"

namespace golad::gpu::cuda {
namespace {

/// Linking to the driver would keep the program from starting where there is none.
struct DriverCalls {
  SharedLibrary library{{"libcuda.so.1"}};
#define GOLAD_FIND(name) library.function<decltype(name)>(#name)
  decltype(&cuModuleLoadData) load = GOLAD_FIND(cuModuleLoadData);
  decltype(&cuModuleUnload) unload = GOLAD_FIND(cuModuleUnload);
  decltype(&cuModuleGetFunction) get_function = GOLAD_FIND(cuModuleGetFunction);
  decltype(&cuOccupancyMaxActiveBlocksPerMultiprocessor) occupancy =
      GOLAD_FIND(cuOccupancyMaxActiveBlocksPerMultiprocessor);
  decltype(&cuLaunchKernel) launch = GOLAD_FIND(cuLaunchKernel);
  decltype(&cuGetErrorString) describe = GOLAD_FIND(cuGetErrorString);
#undef GOLAD_FIND
};

const DriverCalls& driver() {
  static const DriverCalls calls;
  return calls;
}

void require(CUresult status, const char* doing) {
  if (status == CUDA_SUCCESS) return;
  const char* cause = nullptr;
  driver().describe(status, &cause);
  throw Failure(std::string("CUDA failed while ") + doing + ": " +
                (cause != nullptr ? cause : "unknown error"));
}

}  // namespace

LoadedKernel::LoadedKernel(const std::string& machine_code) {
  constexpr const char* kLoading = "loading a compiled rule";
  CUmodule module = nullptr;
  require(driver().load(&module, machine_code.data()), kLoading);
  module_.reset(module, driver().unload);
  require(driver().get_function(&function_, module, "step_strips"), kLoading);
  require(driver().occupancy(&warps_per_multiprocessor_, function_, kLanes, 0), kLoading);
}

void LoadedKernel::launch(PassGeometry pass, Plan plan, const std::uint32_t* from,
                          std::uint32_t* to, int multiprocessors) const {
  const std::int64_t at_once =
      std::int64_t{multiprocessors} * std::max(warps_per_multiprocessor_, 1);
  const auto strips = static_cast<unsigned>(cut_into_strips(pass, plan, at_once));
  std::array<void*, 3> arguments{&pass, static_cast<void*>(&from), static_cast<void*>(&to)};
  require(
      driver().launch(function_, strips, 1, 1, kLanes, 1, 1, 0, nullptr, arguments.data(), nullptr),
      "starting a pass");
}

}  // namespace golad::gpu::cuda
