#pragma once

#include <string>

#include "core/rules/compiler/gates.h"

namespace golad::compiler {

/// The gates as a file of kernels/rule/ would have them, for a GPU's own compiler.
[[nodiscard]] std::string source_text(const Gates& gates);

}  // namespace golad::compiler
