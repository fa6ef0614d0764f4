#include "gpu/cuda/platform/library_names.h"

#include <fmt/core.h>

namespace golad::gpu::cuda {

std::string driver_library_name() { return "libcuda.so.1"; }

std::string nvrtc_library_name(int major) { return fmt::format("libnvrtc.so.{}", major); }

std::string nvrtc_builtins_name(int major, int minor) {
  return fmt::format("libnvrtc-builtins.so.{}.{}", major, minor);
}

std::vector<std::string> nvrtc_folders() {
  return {"", GOLAD_CUDA_LIBRARIES "/", "/usr/local/cuda/lib64/"};
}

}  // namespace golad::gpu::cuda
