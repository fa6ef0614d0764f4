#pragma once

#include "core/base/error.h"
#include "core/solver/retrograde/score_table.h"

// The two ways to color a graph from its end. Both go in rounds, and round n settles the positions
// that end in n plies. Whatever no round settles is a draw.

namespace golad::solver {

/// Each settled position tells those that lead to it. It takes two bytes a position.
void color_by_predecessors(const Graph& graph, OpenTable& table, const Resources& resources,
                           MemoryBudget& budget);

/// For games that cannot be played backwards: each position keeps a list of its unsettled
/// successors, and looks at them every round. It takes four bytes a move.
void color_by_successors(const Graph& graph, OpenTable& table, const Resources& resources,
                         MemoryBudget& budget);

inline void check_round(int plies) {
  if (plies > Score::kMostPlies) throw BadInput("this game is longer than the solver can count");
}

/// The moves of the positions in a chunk of slots. Looking up many at once hides the cache misses.
class Expansion {
 public:
  Expansion(const Graph& graph, const KeySet& keys, Chunk chunk) {
    thread_local Keys open;
    open.clear();
    for (const Key key : keys.keys_in(chunk.first, chunk.last)) {
      best_endings_.push_back(graph.successors(key, open, nullptr));
      bounds_.push_back(open.size());
    }
    keys.find(open, slots_);
  }

  [[nodiscard]] std::size_t size() const { return best_endings_.size(); }
  [[nodiscard]] Score best_ending(std::size_t at) const { return best_endings_[at]; }
  [[nodiscard]] std::span<const Slot> successors(std::size_t at) const {
    return {slots_.data() + bounds_[at], slots_.data() + bounds_[at + 1]};
  }
  [[nodiscard]] std::span<const Slot> all_successors() const { return slots_; }

 private:
  std::vector<Score> best_endings_;
  std::vector<std::size_t> bounds_{0};
  Slots slots_;
};

}  // namespace golad::solver
