#include "core/ai/training/network_learner.h"

#include <algorithm>
#include <cmath>

#include "core/ai/evaluation/chances.h"
#include "core/base/random.h"

namespace golad::ai {
namespace {

/// The steps over which the rate rises from 0, while the running means settle.
constexpr int kWarmingSteps = 300;

}  // namespace

NetworkLearner::NetworkLearner(std::uint64_t seed) {
  Random random(seed);
  for (const NetworkPart& part : kNetworkParts) {
    const float spread = part.unit == kFactorUnit ? 0.15F : 0.03F;
    for (int row = part.first; row < part.end(); ++row) {
      for (float& number : rows_[row])
        number = spread * static_cast<float>(random.between(-1000, 1000)) / 1000;
    }
  }
}

float NetworkLearner::score(const NetworkInput& input) const {
  NetworkStages stages;
  return run_forward(rows_, input, stages);
}

double NetworkLearner::learn(std::span<const NetworkExample* const> batch, float rate) {
  const RealRows transposed = with_layers_transposed(rows_);
  RealRows slopes(rows_.size());
  NetworkStages stages;
  const auto count = static_cast<double>(batch.size());
  double squares = 0;
  for (const NetworkExample* example : batch) {
    const double error = chance_of(run_forward(rows_, example->input, stages)) - example->chance;
    run_backward(transposed, example->input, stages, static_cast<float>(error / count), slopes);
    squares += error * error;
  }

  // The mean of the squares starts too low, which would make the first steps too long.
  ++steps_;
  rate *= static_cast<float>(std::sqrt(1 - std::pow(SlopeMeans::kSquareMemory, steps_)) *
                             std::min(1.0, static_cast<double>(steps_) / kWarmingSteps));
  descend(rows_, slopes, means_, rate);
  return squares / count;
}

std::shared_ptr<const Network> NetworkLearner::rounded() const {
  auto network = std::make_shared<Network>();
  for (const NetworkPart& part : kNetworkParts) {
    for (int row = part.first; row < part.end(); ++row) {
      std::ranges::transform(rows_[row], network->rows[row].begin(), [&](float number) {
        return static_cast<std::int16_t>(std::lround(number * static_cast<float>(part.unit)));
      });
    }
  }
  return network;
}

}  // namespace golad::ai
