#include "core/ai/training/regression.h"

#include <numeric>

#include "core/ai/evaluation/chances.h"

namespace golad::ai {
namespace {

constexpr int kNewtonSteps = 10;

/// Each row is an equation's coefficients, and then its right side.
using Equations = std::vector<std::vector<double>>;

/// Leaves the solution in the last column. They are positive definite, so no pivot is zero.
void solve(Equations& rows) {
  for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
    const double scale = rows[pivot][pivot];
    for (double& entry : rows[pivot]) entry /= scale;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const double factor = row == pivot ? 0 : rows[row][pivot];
      for (std::size_t at = 0; at <= rows.size(); ++at) rows[row][at] -= factor * rows[pivot][at];
    }
  }
}

}  // namespace

std::vector<double> fit_log_odds(std::span<const Example> examples, std::size_t inputs,
                                 double ridge) {
  const double price = ridge * static_cast<double>(examples.size() + 1);
  std::vector<double> weights(inputs);
  for (int step = 0; step < kNewtonSteps; ++step) {
    Equations rows(inputs, std::vector<double>(inputs + 1));
    for (const Example& example : examples) {
      const double guess = chance_of(
          std::inner_product(weights.begin(), weights.end(), example.inputs.begin(), 0.0));
      for (std::size_t row = 0; row < inputs; ++row) {
        const double slope = guess * (1 - guess) * example.inputs[row];
        for (std::size_t at = 0; at < inputs; ++at) rows[row][at] += slope * example.inputs[at];
        rows[row][inputs] += (example.chance - guess) * example.inputs[row];
      }
    }
    for (std::size_t row = 0; row < inputs; ++row) {
      rows[row][row] += price;
      rows[row][inputs] -= price * weights[row];
    }
    solve(rows);
    for (std::size_t row = 0; row < inputs; ++row) weights[row] += rows[row][inputs];
  }
  return weights;
}

}  // namespace golad::ai
