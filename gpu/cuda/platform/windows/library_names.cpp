#include "gpu/cuda/platform/library_names.h"

#include <fmt/core.h>

#include <cstdlib>

namespace golad::gpu::cuda {

std::string driver_library_name() { return "nvcuda.dll"; }

std::string nvrtc_library_name(int major) { return fmt::format("nvrtc64_{}0_0.dll", major); }

std::string nvrtc_builtins_name(int major, int minor) {
  return fmt::format("nvrtc-builtins64_{}{}.dll", major, minor);
}

std::vector<std::string> nvrtc_folders() {
  // The toolkit's installer sets this. Its libraries are in the first folder from version 13 on.
  const char* toolkit = std::getenv("CUDA_PATH");
  if (toolkit == nullptr) return {""};
  return {"", toolkit + std::string(R"(\bin\x64\)"), toolkit + std::string(R"(\bin\)")};
}

}  // namespace golad::gpu::cuda
