#pragma once

#include "commands/bench/comparison.h"
#include "commands/bench/machine.h"

namespace golad {

/// One HTML page, which needs no other file and has no script.
[[nodiscard]] std::string report_page(const Comparison& comparison, const Machine& machine);

}  // namespace golad
