// Highway compiles this file once for each instruction set, and picks one at run time.
#include "core/ai/network/inference.h"

#include <algorithm>

#include "core/stepping/cpu/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/ai/network/inference.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace golad::ai::HWY_NAMESPACE {
namespace {

using Number = std::int16_t;

// Each builds on the one before.
// clang-format off
#include "core/ai/network/channel_vectors.inc"
#include "core/ai/network/squares.inc"
#include "core/ai/network/layers.inc"
// clang-format on

}  // namespace

}  // namespace golad::ai::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace golad::ai {

HWY_EXPORT(list_squares);
HWY_EXPORT(score_in_integers);

void prepare_input(const Outlook& outlook, const Measures& measures, std::size_t edit,
                   const NetworkContext& context, NetworkInput& input) {
  const auto width = static_cast<int>(context.size.width);
  const auto height = static_cast<int>(context.size.height);
  input.blocks_across = (width + 1) / 2;
  input.blocks_down = (height + 1) / 2;
  HWY_DYNAMIC_DISPATCH(list_squares)(outlook, width, height, input.squares);

  // Each is scaled to about 1.
  Channels<float> terms;
  auto* next = terms.data();
  for (int measure = 0; measure < kMeasures; ++measure) {
    const Terms each = Terms::of(measures.ours[measure][edit], measures.theirs[measure][edit]);
    *next++ = each.lead / 2;
    *next++ = each.share * 3;
    *next++ = each.scarcity * 4;
  }
  for (const float term : {context.banks.ours, context.banks.theirs, context.can_bank ? 1.0F : 0.0F,
                           static_cast<float>(context.size.cells()) / 256, 1.0F})
    *next++ = term;
  static_assert(3 * kMeasures + 5 == kChannels);
  std::ranges::transform(terms, input.terms.begin(), [](float term) {
    const auto whole = static_cast<int>(term * kInputUnit);
    return static_cast<std::int16_t>(std::clamp(whole, -kLargestInNetwork, kLargestInNetwork));
  });
}

float score_of(const Network& network, const NetworkInput& input) {
  return static_cast<float>(HWY_DYNAMIC_DISPATCH(score_in_integers)(network.rows, input)) /
         (kInputUnit * kFactorUnit);
}

}  // namespace golad::ai
#endif
