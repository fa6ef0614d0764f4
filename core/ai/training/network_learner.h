#pragma once

#include <memory>
#include <span>

#include "core/ai/training/real_network.h"

namespace golad::ai {

/// A position, and the chance that the side which has just moved should be given in it.
struct NetworkExample {
  NetworkInput input;
  float chance = 0;
};

/// A network in real numbers, which learns by Adam's gradient descent on the log loss.
class NetworkLearner {
 public:
  /// Starts from small random numbers.
  explicit NetworkLearner(std::uint64_t seed);

  [[nodiscard]] float score(const NetworkInput& input) const;

  /// Takes one step, which moves each number by about `rate` at most. Gives the mean square of the
  /// errors in chance before it.
  double learn(std::span<const NetworkExample* const> batch, float rate);

  [[nodiscard]] std::shared_ptr<const Network> rounded() const;

 private:
  RealRows rows_ = RealRows(kScoreRow.end());
  SlopeMeans means_;
  int steps_ = 0;
};

}  // namespace golad::ai
