#pragma once

#include "core/ai/network/network.h"

// The network in real numbers, as it is trained: its score, its slopes, and a step against them.
namespace golad::ai {

using RealRows = std::vector<Channels<float>>;

/// What each stage gave for one position.
struct NetworkStages {
  RealRows squares;
  RealRows blocks;
  /// Both are by the region's first block.
  RealRows region_inputs;
  RealRows regions;
  std::array<Channels<float>, kBoardInputs> board_inputs{};
  Channels<float> board{};
};

[[nodiscard]] float run_forward(const RealRows& rows, const NetworkInput& input,
                                NetworkStages& stages);

/// `rows`, with each square of the layers' factors flipped about its diagonal.
[[nodiscard]] RealRows with_layers_transposed(RealRows rows);

/// Adds to `slopes` how the loss changes with each number, given how it does with the score. It
/// uses up the `stages` that `run_forward` has left.
void run_backward(const RealRows& transposed, const NetworkInput& input, NetworkStages& stages,
                  float score_slope, RealRows& slopes);

/// The running means that Adam's method keeps of each number's slope, and of its square.
struct SlopeMeans {
  static constexpr float kSlopeMemory = 0.9F;
  static constexpr float kSquareMemory = 0.999F;

  RealRows slopes = RealRows(kScoreRow.end());
  RealRows squares = slopes;
};

/// Moves each number by about `rate` at most, and keeps it small enough for its integer.
void descend(RealRows& rows, const RealRows& slopes, SlopeMeans& means, float rate);

}  // namespace golad::ai
