#pragma once

#include "core/solver/oracles/oracle.h"
#include "core/solver/solvable.h"

namespace golad::solver {

struct RatedChoice : Choice {
  /// For the player who makes the move, which is the first of its plies.
  Score score;
};

struct Analysis {
  Score score;
  /// Best first, and equals in the game's order. None if the game is over.
  std::vector<RatedChoice> choices;

  /// Those that are as good as the first.
  [[nodiscard]] std::span<const RatedChoice> best() const;
};

[[nodiscard]] Analysis analyze(const AnyGame& game, Oracle& oracle, const Node& node,
                               const Resources& resources);

/// A game of best moves from here to its end. A draw that has no end stops when a position comes
/// again, or after `kLongestDrawnLine` plies.
[[nodiscard]] std::vector<std::string> best_line(const AnyGame& game, Oracle& oracle, Node node,
                                                 const Resources& resources);
inline constexpr std::size_t kLongestDrawnLine = 20;

}  // namespace golad::solver
