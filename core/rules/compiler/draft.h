#pragma once

#include "core/rules/compiler/gates.h"

// First versions of a program's gates, as the rule source in kernels/rule/ gives them.

namespace golad::compiler {

/// For one color and two states. It has gates that count the neighbors, and no output yet.
[[nodiscard]] Gates draft_census(const Rule& rule);

/// With the program's colors or dying states. `census` is that draft, with who lives for its
/// output.
[[nodiscard]] Gates draft_with_census(const Program& program, const Gates& census, GateWidth width);

}  // namespace golad::compiler
