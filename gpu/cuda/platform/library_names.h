#pragma once

#include <string>
#include <vector>

namespace golad::gpu::cuda {

[[nodiscard]] std::string driver_library_name();

[[nodiscard]] std::string nvrtc_library_name(int major);
[[nodiscard]] std::string nvrtc_builtins_name(int major, int minor);
/// What to put in front of those two names. The first is empty, for the system's own search.
[[nodiscard]] std::vector<std::string> nvrtc_folders();

}  // namespace golad::gpu::cuda
