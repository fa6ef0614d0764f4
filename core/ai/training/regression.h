#pragma once

#include <span>
#include <vector>

namespace golad::ai {

struct Example {
  std::vector<float> inputs;
  /// From 0 to 1.
  double chance = 0;
};

/// Logistic regression: the weights whose sum over an example's inputs best gives the log odds of
/// its chance. `ridge` is the price of a weight's square against the mean loss, and must be above
/// 0.
[[nodiscard]] std::vector<double> fit_log_odds(std::span<const Example> examples,
                                               std::size_t inputs, double ridge);

}  // namespace golad::ai
