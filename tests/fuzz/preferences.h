#pragma once

#include "tests/fuzz/targets.h"

namespace golad::fuzz {

/// Those of what sets the program up: its own small files, and the library's options.
[[nodiscard]] std::vector<Target> preference_targets();

}  // namespace golad::fuzz
