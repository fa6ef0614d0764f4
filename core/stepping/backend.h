#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace golad {

/// What a `Stepper` runs on.
enum class Backend : std::uint8_t { Auto, Reference, Cpu, Gl, Cuda, WebGpu };

enum class Hardware : std::uint8_t { Cpu, Gpu, SoftwareGpu };

inline constexpr std::array<std::string_view, 6> kBackendNames{"auto", "reference", "cpu",
                                                               "gl",   "cuda",      "webgpu"};
#ifdef __EMSCRIPTEN__
inline constexpr std::array kRealBackends{Backend::Reference, Backend::Cpu, Backend::WebGpu};
#else
/// All that this build may have, but `Auto`.
inline constexpr std::array kRealBackends{Backend::Reference, Backend::Cpu, Backend::Gl,
                                          Backend::Cuda};
#endif

constexpr bool is_gpu(Backend backend) { return backend > Backend::Cpu; }

constexpr std::string_view name_of(Backend backend) {
  return kBackendNames[static_cast<int>(backend)];
}

/// For a button or a chart.
constexpr const char* title_of(Backend backend) {
  constexpr std::array kTitles{"Auto", "Reference", "CPU", "OpenGL", "CUDA", "WebGPU"};
  return kTitles[static_cast<int>(backend)];
}

}  // namespace golad
