#pragma once

#include <span>

#include "core/ai/evaluation/weights.h"
#include "core/ai/network/network.h"
#include "core/ai/small/small_board.h"
#include "core/stepping/cpu/compiled/kernel.h"

// The AI's inner loop: what becomes of many variations of one board. It runs the rule source with a
// variation in each 16 or 32 bits of a vector, and gives the same numbers on every CPU.

namespace golad::ai {

/// The most edits that one call takes.
inline constexpr int kBatch = 64;

/// A set of players: bit n for player n.
using PlayerSet = unsigned;

[[nodiscard]] cpu::Kernel kernel_for(const Rule& rule, int colors, bool has_gray);

/// What to measure, and when.
struct MeasureOptions {
  /// From `kernel_for`.
  cpu::Kernel kernel;
  PlayerSet ours = 0;
  PlayerSet theirs = 0;
  /// Generations to the first census. Each of the others comes one later.
  std::int64_t first = 1;
};

/// By measure, then by edit.
struct Measures {
  using Counts = std::array<std::array<std::uint16_t, kBatch>, kMeasures>;
  Counts ours{};
  Counts theirs{};
};

/// Each side's cells at the first censuses. Columns past the board's width are not filled in.
struct Outlook {
  std::array<SquareSet, kSeenGenerations> ours;
  std::array<SquareSet, kSeenGenerations> theirs;
};

/// Measures `board` with each of `edits` made. The squares of an edit must all differ. There is
/// one of `outlooks` for each edit, or none.
void measure(const SmallBoard& board, Cell mover, std::span<const Flips> edits,
             const MeasureOptions& options, Measures& measures, std::span<Outlook> outlooks = {});

/// Each side's `worth_of_bank`.
struct Banks {
  float ours = 0;
  float theirs = 0;
};

/// The weighted sum for each of the first `scores.size()` edits.
void add_up(const Measures& measures, const Weights& weights, Banks banks, std::span<float> scores);

void advance(SmallBoard& board, const cpu::Kernel& kernel, std::int64_t generations);

}  // namespace golad::ai
