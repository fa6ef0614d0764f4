// Highway compiles this file once for each instruction set, and picks one at run time.

#include "core/ai/evaluation/forecast.h"

#include <cstring>

#include "core/stepping/cpu/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/ai/evaluation/forecast.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace golad::ai::HWY_NAMESPACE {
namespace {

// Each builds on the one before.
// clang-format off
#include "core/stepping/cpu/word.inc"
#include "kernels/circuits.inc"
#include "core/ai/small/board_lanes.inc"
#include "core/ai/evaluation/forecast_lanes.inc"
// clang-format on

}  // namespace

void measure_edits(const SmallBoard& board, Cell mover, std::span<const Flips> edits,
                   const MeasureOptions& options, Measures& measures, std::span<Outlook> outlooks) {
  const ColumnLayout columns(board);
  with_game_circuit(options.kernel, [&](auto& logic) HWY_ATTR {
    for (int first = 0; first < std::ssize(edits); first += columns.boards()) {
      const std::size_t count = std::min<std::size_t>(columns.boards(), edits.size() - first);
      BoardLanes boards(logic, options.kernel, columns, board, mover, edits.subspan(first, count));
      measure_lanes(boards, columns, board, options, measures, first,
                    outlooks.empty() ? outlooks : outlooks.subspan(first, count));
    }
  });
}

void add_up_scores(const Measures& measures, const Weights& weights, Banks banks,
                   std::span<float> scores) {
  // Whole groups, so that the compiler makes vectors of the inner loop.
  constexpr std::size_t kGroup = 16;
  const std::size_t count = round_up(std::ssize(scores), kGroup);
  std::array<float, kBatch> sums;
  sums.fill(weights.bias);
  for (int measure = 0; measure < kMeasures; ++measure) {
    Terms weight = weights.measures[measure];
    if (measure == 0)
      weight.scarcity += weights.our_bank * banks.ours + weights.their_bank * banks.theirs;
    for (std::size_t at = 0; at < count; ++at) {
      const Terms terms = Terms::of(measures.ours[measure][at], measures.theirs[measure][at]);
      sums[at] +=
          weight.lead * terms.lead + weight.share * terms.share + weight.scarcity * terms.scarcity;
    }
  }
  std::copy_n(sums.begin(), scores.size(), scores.begin());
}

void advance_board(SmallBoard& board, const cpu::Kernel& kernel, std::int64_t generations) {
  const ColumnLayout columns(board);
  with_game_circuit(kernel, [&](auto& logic) HWY_ATTR {
    BoardLanes boards(logic, kernel, columns, board, Cell::Dead, {});
    boards.advance(generations);
    boards.copy_first_to(board);
  });
}

int word_bytes() { return kWordBytes; }

}  // namespace golad::ai::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace golad::ai {

HWY_EXPORT(measure_edits);
HWY_EXPORT(add_up_scores);
HWY_EXPORT(advance_board);
HWY_EXPORT(word_bytes);

cpu::Kernel kernel_for(const Rule& rule, int colors, bool has_gray) {
  // What are columns to a kernel are rows of a board.
  return cpu::make_built_in_kernel(program_for(rule.transposed(), colors, has_gray),
                                   HWY_DYNAMIC_DISPATCH(word_bytes)());
}

void measure(const SmallBoard& board, Cell mover, std::span<const Flips> edits,
             const MeasureOptions& options, Measures& measures, std::span<Outlook> outlooks) {
  HWY_DYNAMIC_DISPATCH(measure_edits)(board, mover, edits, options, measures, outlooks);
}

void add_up(const Measures& measures, const Weights& weights, Banks banks,
            std::span<float> scores) {
  HWY_DYNAMIC_DISPATCH(add_up_scores)(measures, weights, banks, scores);
}

void advance(SmallBoard& board, const cpu::Kernel& kernel, std::int64_t generations) {
  HWY_DYNAMIC_DISPATCH(advance_board)(board, kernel, generations);
}

}  // namespace golad::ai
#endif
