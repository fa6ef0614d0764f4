#pragma once

#include <array>
#include <span>

#include "kernels/circuit.h"

namespace golad::gpu {

/// How much one thread of kernels/gpu/strip.inc keeps in its registers.
struct StripShape {
  int words = 1;
  /// 1, or an even number up to 16, since the halo is one word.
  int generations = 1;
  /// The most that CUDA may give it. A multiprocessor holds 8 warps of 255, 12 of 168 or 16 of 128.
  int registers = 255;

  friend constexpr bool operator==(StripShape, StripShape) = default;
};

// More generations save bandwidth, more words save shuffles and halo, and fewer registers leave
// room for more warps. Which pays depends on the card, so it is timed. The likeliest is first.
// The compiler takes about twice the registers that the stages' rows fill, and none may spill.
inline constexpr std::array<StripShape, 4> kLifeOneColorShapes{
    {{2, 8, 255}, {1, 16, 168}, {2, 6, 168}, {2, 4, 128}}};
inline constexpr std::array<StripShape, 4> kRedOrBlueShapes{
    {{1, 8, 255}, {1, 6, 168}, {1, 12, 255}, {1, 4, 128}}};
inline constexpr std::array<StripShape, 2> kAnyRuleOneColorShapes{{{2, 8, 255}, {2, 4, 128}}};
inline constexpr std::array<StripShape, 2> kTwoColorShapes{{{1, 8, 255}, {1, 4, 168}}};
inline constexpr std::array<StripShape, 2> kFourColorShapes{{{1, 4, 255}, {1, 2, 168}}};

inline constexpr StripShape kInterpreterShape{1, 1, 255};

/// The shapes that a circuit is built in, for passes of several generations.
constexpr std::span<const StripShape> shapes_of(kernels::Circuit circuit) {
  using enum kernels::Circuit;
  if (circuit == LifeOneColor) return kLifeOneColorShapes;
  if (circuit == LifeRedOrBlue) return kRedOrBlueShapes;
  if (circuit == AnyRuleOneColor) return kAnyRuleOneColorShapes;
  if (circuit == LifeTwoColors || circuit == AnyRuleTwoColors) return kTwoColorShapes;
  return kFourColorShapes;
}

constexpr StripShape single_generation_shape(kernels::Circuit circuit) {
  return {shapes_of(circuit).front().words, 1, 168};
}

/// How a pass is run.
struct Plan {
  StripShape shape;
  /// 0 for as many as fill the device with whole waves of strips.
  int strip_rows = 0;

  friend constexpr bool operator==(Plan, Plan) = default;
};

}  // namespace golad::gpu
