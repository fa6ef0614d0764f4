#pragma once

#include <unordered_map>

#include "core/solver/bounds_table.h"

namespace golad::solver {

/// One thread's search for proofs. A table colors every position, but a proof needs all the moves
/// of only one player, and one good move each time for the other.
///
/// Every question is whether a score reaches some goal. If the goal has a number of plies, the
/// answer lies at a limited depth. If it is a draw, or a win however slow, play may go round in
/// circles. Then a position that comes up again is assumed to be a draw. Wins and losses never rest
/// on that. The draws do, and are proved once a whole search has refuted no assumption that it
/// used.
class Search {
 public:
  Search(const Graph& graph, BoundsTable& table, const Effort& effort)
      : graph_(graph), table_(table), effort_(effort) {}

  /// A score with the right value, but perhaps too many plies.
  [[nodiscard]] Score value_of(Key key);
  [[nodiscard]] Score score_of(Key key);

 private:
  /// `key` is taken for no loss if the goal is a draw, and for no win if it is a win.
  using Assumptions = std::unordered_map<Key, bool /*used*/>;

  bool prove(Key key, Score goal);
  bool reaches(Key key, Score goal, int depth);
  bool some_move_reaches(Key key, Score goal, int depth);
  Assumptions* assumptions_for(Score goal);

  const Graph& graph_;
  BoundsTable& table_;
  const Effort& effort_;
  Assumptions not_lost_;
  Assumptions not_won_;
  bool misled_ = false;
};

/// What the bounds of a position's successors prove of it. Appends the open ones to `open`.
[[nodiscard]] Bounds bounds_from_moves(const Graph& graph, const BoundsTable& table, Key key,
                                       Keys& open);

}  // namespace golad::solver
