#pragma once

#include <functional>

#include "core/rules/compiler/tape.h"
#include "gpu/device/recipe.h"

namespace golad::gpu {

/// A tape as a kernel's argument. Its inputs are the stored planes of nine cells.
struct TapeView {
  /// 0 if there is no tape.
  int planes = 0;
  int slots = 0;
  const compiler::Tape::Step* steps = nullptr;
  int step_count = 0;
  std::uint16_t inputs[9 * kMaxPlanes]{};
  compiler::Signal outputs[kMaxPlanes]{};
};

/// Which of the CUDA kernels that need no compiling runs a recipe: the interpreter, or a circuit.
struct BuiltIn {
  /// Copies the steps to where the kernel can read them, for as long as it is used.
  using Place =
      std::function<const compiler::Tape::Step*(const std::vector<compiler::Tape::Step>&)>;

  BuiltIn(const Recipe& recipe, const Place& place);

  TapeView tape;
  kernels::Circuit circuit{};
  kernels::RuleTerms terms{};
};

/// CUDA's choice. Gates are compiled where it `can_compile`, and the board is worth the wait.
[[nodiscard]] Recipe cuda_recipe_for(const Program& program, double cells, bool can_compile);

}  // namespace golad::gpu
