#pragma once

#include <string>

#include "gpu/device/recipe.h"

// Compiling a rule's gates for CUDA at run time. That needs no GPU.

namespace golad::gpu::cuda {

/// Whether the toolkit's library for it is on this machine, and knows such a card.
[[nodiscard]] bool has_nvrtc(int architecture);

/// As `Toolkit::compile`.
[[nodiscard]] std::string compile_kernel(const compiler::Gates& gates, StripShape shape,
                                         int architecture);

}  // namespace golad::gpu::cuda
