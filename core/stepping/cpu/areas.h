#pragma once

#include <vector>

#include "core/stepping/cpu/block_set.h"
#include "core/stepping/cpu/tile.h"

namespace golad::cpu {

/// The work of a pass, in pieces that `step_area` takes.
struct Areas {
  /// No two overlap.
  std::vector<Rect> areas;
  /// How many it is worth waking.
  int threads = 1;
};

/// Covers `blocks`, and whatever between them is cheaper to step than to go around.
[[nodiscard]] Areas plan_areas(const Pass& pass, const BlockSet& blocks, int threads);
/// The same for one generation, in areas of whole words.
[[nodiscard]] Areas plan_single_generation(const BlockSet& blocks, const Rule& rule, int threads);

}  // namespace golad::cpu
