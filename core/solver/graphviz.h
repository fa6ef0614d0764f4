#pragma once

#include "core/solver/oracles/oracle.h"
#include "core/solver/solvable.h"

namespace golad::solver {

/// Graphviz takes minutes for more, and nobody could read them.
inline constexpr std::size_t kMostDrawnPositions = 500;

/// The positions that one leads to, with symmetric ones as one, and the moves between them.
class GameGraph {
 public:
  /// Throws `BadInput` if they are too many. That is quick, so do it before solving.
  GameGraph(const AnyGame& game, const Node& root);

  /// In the DOT language, with each position colored by its value and the best moves in bold.
  [[nodiscard]] std::string as_dot(Oracle& oracle, const Resources& resources) const;

 private:
  const AnyGame& game_;
  std::vector<Node> nodes_;
  /// For each node, those that it has a move to.
  std::vector<std::vector<std::size_t>> arrows_;
};

}  // namespace golad::solver
