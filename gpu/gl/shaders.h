#pragma once

#include <string>

#include "gpu/device/launch.h"
#include "gpu/device/recipe.h"

// The text of each compute shader, put together from kernels/ and gpu/gl/shaders/.

namespace golad::gl {

/// Threads to a work group in all shaders but the stepping one, which has `gpu::kLanes`.
inline constexpr int kGroupSize = 64;

/// The rule is a constant in it. `three_input_gates` picks the circuits for GPUs that have them.
[[nodiscard]] std::string step_shader(const gpu::Recipe& recipe, gpu::StripShape shape,
                                      bool three_input_gates);
[[nodiscard]] std::string count_shader();
[[nodiscard]] std::string copy_shader();
[[nodiscard]] std::string paint_shader();

}  // namespace golad::gl
