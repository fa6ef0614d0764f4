#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "core/formats/writers.h"
#include "core/game/settings.h"
#include "core/io/text_reader.h"

// The evaluation. Each measure is a count for both sides, taken from the coming generations as they
// would be if nobody acted. A position's score is a weighted sum of terms made from these counts,
// in the log odds of a win for the side that has just moved.

namespace golad::ai {

/// The first measures are the cells in each of this many generations.
inline constexpr int kCensuses = 5;
/// The next are the cells of the first two that are not near an edge, where growth is cramped.
inline constexpr int kInland = kCensuses;
/// The squares up to three steps from the cells of the first three, and no nearer to the other
/// side.
inline constexpr int kTerritory = kInland + 2;
/// Likewise, but one step from the cells of the last.
inline constexpr int kReach = kTerritory + 1;
inline constexpr int kMeasures = kReach + 1;

struct Terms {
  /// The difference, in units of its natural spread.
  float lead = 0;
  /// The difference as a part of the whole.
  float share = 0;
  /// The same for both sides. The next move matters more when there is little on the board.
  float scarcity = 0;

  [[gnu::always_inline]] static Terms of(float ours, float theirs) {
    const float scarcity = 1 / std::sqrt(ours + theirs + 2);
    const float lead = (ours - theirs) * scarcity;
    return {lead, lead * scarcity, scarcity};
  }

  friend bool operator==(const Terms&, const Terms&) = default;
};

struct Weights {
  std::array<Terms, kMeasures> measures{};
  /// For each banked action, times the first measure's scarcity. Theirs can be spent sooner.
  float our_bank = 0;
  float their_bank = 0;
  float bias = 0;

  friend bool operator==(const Weights&, const Weights&) = default;
};

/// A very large bank is worth no more than a large one, so its owner looks for a use for it.
constexpr float worth_of_bank(std::int64_t actions) {
  return static_cast<float>(std::min<std::int64_t>(actions, 8));
}

/// All of them, in the order of their file.
[[nodiscard]] std::vector<float*> numbers_in(Weights& weights);

/// Only the cells right after the turn count.
inline constexpr Weights kGreedyWeights{{Terms{0, 4, 0}}};

/// Up to this size, games are short and sharp like those of the `ios` preset.
inline constexpr double kShortGameCells = 160;

/// Those of assets/ai that suit such a game.
[[nodiscard]] Weights fitted_weights(const Settings& settings);

/// Throws `BadInput`, naming the line.
[[nodiscard]] Weights read_weights(TextReader text);
void write_weights(const Weights& weights, const Sink& sink);

}  // namespace golad::ai
