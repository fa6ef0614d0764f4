#pragma once

#include "core/ai/evaluation/weights.h"
#include "core/platform/work_context.h"

namespace golad::ai {

struct TrainingEffort {
  int rounds = 0;
  /// In each round.
  std::int64_t games = 0;
  /// For each turn.
  std::int64_t nodes = 0;
};

inline constexpr TrainingEffort kEffortForWeights{4, 500, 2000};
/// A network gains more from many games than from a search in them.
inline constexpr TrainingEffort kEffortForNetwork{100, 150, 1};

struct Training {
  /// For two players, on a board that fits a `SmallBoard`.
  Settings settings;
  TrainingEffort effort = kEffortForWeights;
  std::uint64_t seed = 1;
  int threads = 0;
};

/// Starts from weights that know only that cells are good. Each round plays games with the weights
/// so far, and fits new ones to how they went. The number of threads makes no difference to them.
[[nodiscard]] Weights train(const Training& training, const WorkContext& context = {});

}  // namespace golad::ai
