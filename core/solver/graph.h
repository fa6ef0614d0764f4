#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/solver/score.h"

namespace golad::solver {

/// Names a position, seen from the player to move, and all that are symmetric to it. Any number but
/// the greatest.
using Key = std::uint64_t;
using Keys = std::vector<Key>;

/// The most moves that a position may have.
inline constexpr int kMostMoves = 16383;

/// A game as the solver sees it. A position is *final* if the rules tell its score at a glance, and
/// otherwise *open*. Any number of threads may use one graph.
class Graph {
 public:
  virtual ~Graph() = default;

  /// Appends to `open` the open positions that a move leads to, each once, and the final ones to
  /// `finals` if that is given. Returns the best score of a move to a final position, or `kNoMove`.
  /// Without `finals`, it may append nothing if a move wins at once.
  virtual Score successors(Key key, Keys& open, Keys* finals) const = 0;

  /// Whether `predecessors` works. Without it, the solver has to keep every move in memory.
  [[nodiscard]] virtual bool has_predecessors() const { return false; }
  /// Appends the open positions that have a move to this one, each once.
  virtual void predecessors(Key /*key*/, Keys& /*open*/) const {}

  /// A number above every key, if the keys lie so close together that a bit for each is cheaper
  /// than a hash table.
  [[nodiscard]] virtual std::optional<Key> key_count() const { return std::nullopt; }

  /// A guess at how well the player to move stands. It only tells a search what to try first.
  [[nodiscard]] virtual int promise(Key /*key*/) const { return 0; }
};

/// Leaves one of each key from `first` on. Throws `Failure` if there are more than `kMostMoves`.
void remove_repeats(Keys& keys, std::size_t first);

/// Spreads keys evenly over `bits` bits.
constexpr std::size_t hash_of(Key key, int bits) {
  return (key ^ key >> 29) * 0x9e3779b97f4a7c15 >> (64 - bits);
}

}  // namespace golad::solver
