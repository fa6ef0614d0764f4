#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "gpu/device/recipe.h"

namespace golad::gpu::cuda {

/// The one kernel in what `Toolkit::compile` makes. It takes `StepArguments<CompiledRule>`.
inline constexpr const char* kCompiledKernelName = "step_compiled";

/// What the host code has from the CUDA toolkit.
struct Toolkit {
  /// 13000 for 13.0.
  int version = 0;
  /// kernels.cu, as a fatbin.
  std::string_view built_in_kernels;
  /// Makes machine code for sm_`architecture`. Throws `Absent` if compiling is turned off, and
  /// `Failure` for any other cause.
  std::function<std::string(const compiler::Gates&, StripShape, int architecture)> compile;
};

/// In a build without CUDA it has no kernels, and compiles nothing.
[[nodiscard]] Toolkit toolkit_of_build();

}  // namespace golad::gpu::cuda
