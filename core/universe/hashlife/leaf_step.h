#pragma once

#include <span>

#include "core/stepping/cpu/compiled/kernel.h"
#include "core/universe/hashlife/node.h"

namespace golad::hashlife {

/// The rows of four leaves, in the order of a `Quad`.
using FourLeaves = std::array<const LeafRow*, 4>;

/// Gives the leaf at the center of each four, up to half a leaf's side of generations later.
void step_leaves(const cpu::Kernel& kernel, int generations, std::span<const FourLeaves> squares,
                 Leaf* centers);

}  // namespace golad::hashlife
