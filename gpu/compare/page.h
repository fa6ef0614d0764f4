#pragma once

#include "gpu/compare/comparison.h"
#include "gpu/compare/machine.h"

namespace golad {

/// One HTML page, which needs no other file and has no script.
[[nodiscard]] std::string report_page(const Comparison& comparison, const Machine& machine);

}  // namespace golad
