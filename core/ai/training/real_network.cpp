// Highway compiles this file once for each instruction set, and picks one at run time.
#include "core/ai/training/real_network.h"

#include <algorithm>

#include "core/stepping/cpu/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/ai/training/real_network.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace golad::ai::HWY_NAMESPACE {
namespace {

using Number = float;

#include "core/ai/network/channel_vectors.inc"

/// What the integers' shifts and units scale a sum by, on its way into a layer.
constexpr float kRegionShare = 4.0F * kSquareUnit / kInputUnit;
constexpr float kBoardShare = 1.0F * kSquareUnit / kInputUnit;

HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) {
  return vectors_by([&](std::size_t at) HWY_ATTR { return hn::Add(a.part[at], b.part[at]); });
}

HWY_INLINE Vectors operator*(float factor, const Vectors& row) {
  const Vector each = each_lane(factor);
  return vectors_by([&](std::size_t at) HWY_ATTR { return hn::Mul(each, row.part[at]); });
}

HWY_INLINE void add_to(Row& row, const Vectors& more) { store(load(row) + more, row); }

HWY_INLINE Vectors add_products(Vectors sums, const Row& inputs, const Row* factors) {
  for (int input = 0; input < kChannels; ++input)
    sums = sums + inputs[input] * load(factors[input]);
  return sums;
}

/// `slopes`, without those of the `outputs` that were clamped.
HWY_INLINE Vectors unless_clamped(const Vectors& slopes, const Row& outputs, int ceiling) {
  const Vectors each = load(outputs);
  return vectors_by([&](std::size_t at) HWY_ATTR {
    return hn::IfThenElseZero(
        hn::And(hn::Gt(each.part[at], each_lane(0)), hn::Lt(each.part[at], each_lane(ceiling))),
        slopes.part[at]);
  });
}

/// Adds to the slopes of a layer's factors, and gives those of its inputs.
HWY_INLINE Vectors back_through_layer(const Vectors& of_sums, const Row& inputs,
                                      const Row* transposed, Row* slopes) {
  for (int at = 0; at < kChannels; ++at) add_to(slopes[at], inputs[at] * of_sums);
  Row sums;
  store(of_sums, sums);
  return add_products(zeros(), sums, transposed);
}

}  // namespace

/// The stages of network/layers.inc.
float forward(const RealRows& rows, const NetworkInput& input, NetworkStages& stages) {
  const std::size_t blocks = static_cast<std::size_t>(input.blocks_across) * input.blocks_down;
  stages.squares.resize(std::max(stages.squares.size(), input.squares.size()));
  stages.blocks.assign(blocks, {});
  stages.region_inputs.resize(blocks);
  stages.regions.resize(blocks);
  Vectors all_squares = zeros();
  for (Row* output = stages.squares.data(); const SeenSquare& square : input.squares) {
    Vectors sums = load(rows[kPlaceRows.first + square.place]);
    for (const std::uint16_t pattern : square.patterns) sums = sums + load(rows[pattern]);
    sums = clamped(sums, 0, kSquareCeiling);
    all_squares = all_squares + sums;
    add_to(stages.blocks[square.block], sums);
    store(sums, *output++);
  }

  Vectors all_regions = zeros();
  Vectors strongest = zeros();
  input.for_each_region([&](int block) HWY_ATTR {
    const Row* first = &stages.blocks[block];
    const Row* beside = first + input.blocks_down;
    Row& sums = stages.region_inputs[block];
    store(kRegionShare * (load(first[0]) + load(first[1]) + load(beside[0]) + load(beside[1])),
          sums);
    const Vectors region =
        clamped(add_products(load(rows[kRegionBias.first]), sums, &rows[kRegionRows.first]), 0,
                kLayerCeiling);
    all_regions = all_regions + region;
    strongest = greater_of(strongest, region);
    store(region, stages.regions[block]);
  });

  auto& inputs = stages.board_inputs;
  store(clamped(kBoardShare * all_squares, 0, kLayerCeiling), inputs[kAllSquares]);
  store(clamped(kBoardShare * all_regions, 0, kLayerCeiling), inputs[kAllRegions]);
  store(strongest, inputs[kStrongestRegion]);
  for (int at = 0; at < kChannels; ++at)
    inputs[kTerms][at] = static_cast<float>(input.terms[at]) / kInputUnit;
  Vectors sums = zeros();
  for (int kind = 0; kind < kBoardInputs; ++kind)
    sums = add_products(sums, inputs[kind], &rows[kBoardRows.first + kind * kChannels]);
  store(clamped(sums, 0, kLayerCeiling), stages.board);
  float score = 0;
  for (int at = 0; at < kChannels; ++at) score += stages.board[at] * rows[kScoreRow.first][at];
  return score;
}

void backward(const RealRows& transposed, const NetworkInput& input, NetworkStages& stages,
              float score_slope, RealRows& slopes) {
  add_to(slopes[kScoreRow.first], score_slope * load(stages.board));
  const Vectors board =
      unless_clamped(score_slope * load(transposed[kScoreRow.first]), stages.board, kLayerCeiling);
  Vectors inputs[kBoardInputs];
  for (int kind = 0; kind < kBoardInputs; ++kind) {
    const int first = kBoardRows.first + kind * kChannels;
    const Row& outputs = stages.board_inputs[kind];
    inputs[kind] =
        unless_clamped(back_through_layer(board, outputs, &transposed[first], &slopes[first]),
                       outputs, kLayerCeiling);
  }

  for (Row& block : stages.blocks) store(kBoardShare * inputs[kAllSquares], block);
  const Vectors strongest = load(stages.board_inputs[kStrongestRegion]);
  input.for_each_region([&](int block) HWY_ATTR {
    const Vectors outputs = load(stages.regions[block]);
    // Of equally strong regions, the first takes the slope.
    const Vectors as_strongest = vectors_by([&](std::size_t at) HWY_ATTR {
      Vector& left = inputs[kStrongestRegion].part[at];
      const Vector taken = hn::IfThenElseZero(hn::Eq(outputs.part[at], strongest.part[at]), left);
      left = hn::Sub(left, taken);
      return taken;
    });
    const Vectors region = unless_clamped(as_strongest + kBoardShare * inputs[kAllRegions],
                                          stages.regions[block], kLayerCeiling);
    add_to(slopes[kRegionBias.first], region);
    const Vectors sums = kRegionShare * back_through_layer(region, stages.region_inputs[block],
                                                           &transposed[kRegionRows.first],
                                                           &slopes[kRegionRows.first]);
    for (const int other : {0, 1, input.blocks_down, input.blocks_down + 1})
      add_to(stages.blocks[block + other], sums);
  });

  for (const Row* output = stages.squares.data(); const SeenSquare& square : input.squares) {
    const Vectors sums =
        unless_clamped(load(stages.blocks[square.block]), *output++, kSquareCeiling);
    add_to(slopes[kPlaceRows.first + square.place], sums);
    for (const std::uint16_t pattern : square.patterns) add_to(slopes[pattern], sums);
  }
}

void take_step(RealRows& rows, const RealRows& slopes, SlopeMeans& means, float rate) {
  // Keeps the rows of rare patterns from moving as far as those of common ones.
  constexpr float kLeastSpread = 3e-6F;
  // The share of the rate by which each number is drawn towards 0.
  constexpr float kDecay = 0.01F;
  // Without it, the means of unused rows would fade into the slow numbers below normal.
  constexpr float kTrace = 1e-15F;
  const auto update = [](float* mean, Vector now, float memory) HWY_ATTR {
    const Vector next =
        each_lane(memory) * hn::LoadU(Numbers(), mean) + each_lane(1 - memory) * now;
    hn::StoreU(next, Numbers(), mean);
    return next;
  };
  for (const NetworkPart& part : kNetworkParts) {
    // A square's rows must still fit when they are added up.
    const int terms = part.unit == kSquareUnit ? kSeenGenerations + 1 : 1;
    const float most =
        static_cast<float>(kLargestInNetwork) / static_cast<float>(part.unit * terms);
    for (int row = part.first; row < part.end(); ++row) {
      const Vectors steps = vectors_by([&](std::size_t at) HWY_ATTR {
        const Vector slope = hn::LoadU(Numbers(), &slopes[row][at * kLanes]) + each_lane(kTrace);
        const Vector square =
            update(&means.squares[row][at * kLanes], slope * slope, SlopeMeans::kSquareMemory);
        return update(&means.slopes[row][at * kLanes], slope, SlopeMeans::kSlopeMemory) /
               (hn::Sqrt(square) + each_lane(kLeastSpread));
      });
      store(clamped((1 - rate * kDecay) * load(rows[row]) + -rate * steps, -most, most), rows[row]);
    }
  }
}

}  // namespace golad::ai::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace golad::ai {

HWY_EXPORT(forward);
HWY_EXPORT(backward);
HWY_EXPORT(take_step);

float run_forward(const RealRows& rows, const NetworkInput& input, NetworkStages& stages) {
  return HWY_DYNAMIC_DISPATCH(forward)(rows, input, stages);
}

RealRows with_layers_transposed(RealRows rows) {
  for (int first = kRegionRows.first; first < kBoardRows.end(); first += kChannels) {
    for (int row = 0; row < kChannels; ++row) {
      for (int at = 0; at < row; ++at) std::swap(rows[first + row][at], rows[first + at][row]);
    }
  }
  return rows;
}

void run_backward(const RealRows& transposed, const NetworkInput& input, NetworkStages& stages,
                  float score_slope, RealRows& slopes) {
  HWY_DYNAMIC_DISPATCH(backward)(transposed, input, stages, score_slope, slopes);
}

void descend(RealRows& rows, const RealRows& slopes, SlopeMeans& means, float rate) {
  HWY_DYNAMIC_DISPATCH(take_step)(rows, slopes, means, rate);
}

}  // namespace golad::ai
#endif
