#pragma once

#include "core/ai/evaluation/weights.h"
#include "core/platform/work_context.h"

namespace golad::ai {

struct Training {
  /// For two players, on a board that fits a `SmallBoard`.
  Settings settings;
  int rounds = 4;
  std::int64_t games = 500;
  std::int64_t nodes = 2000;
  std::uint64_t seed = 1;
  int threads = 0;
};

/// Starts from weights that know only that cells are good. Each round plays games with the weights
/// so far, and fits new ones to how they went. The number of threads makes no difference to them.
[[nodiscard]] Weights train(const Training& training, const WorkContext& context = {});

}  // namespace golad::ai
