#pragma once

#include <array>
#include <memory>

#include "core/stepping/stepper.h"

namespace golad {

/// All eight, in reading order.
using Neighbors = std::array<Cell, kMaxNeighbors>;

/// The rule for one cell, stated plainly and apart from `kernels/`, which is checked against it.
[[nodiscard]] Cell next_cell(Cell cell, Neighbors neighbors, const Rule& rule, int colors);

/// Calls `next_cell` for each cell in turn.
[[nodiscard]] std::unique_ptr<Stepper> make_reference_stepper();

}  // namespace golad
