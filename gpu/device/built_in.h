#pragma once

#include "core/rules/compiler/tape.h"
#include "gpu/device/recipe.h"

namespace golad::gpu {

/// A tape as a kernel's argument. Its inputs are the stored planes of nine cells.
struct TapeView {
  int planes = 0;
  int slots = 0;
  const compiler::Tape::Step* steps = nullptr;
  int step_count = 0;
  std::uint16_t inputs[9 * kMaxPlanes]{};
  compiler::Signal outputs[kMaxPlanes]{};
};

/// The tape that the interpreter runs for `gates`. The view points into `steps`, which it fills.
[[nodiscard]] TapeView tape_of(const compiler::Gates& gates,
                               std::vector<compiler::Tape::Step>& steps);

/// CUDA's choice. Gates are compiled where it `can_compile`, and the board is worth the wait.
[[nodiscard]] Recipe cuda_recipe_for(const Program& program, double cells, bool can_compile);

}  // namespace golad::gpu
