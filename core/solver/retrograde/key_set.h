#pragma once

#include <limits>
#include <memory>
#include <span>

#include "core/solver/graph.h"
#include "core/solver/resources.h"

namespace golad::solver {

/// An open position's place among all of them, in the order of their keys.
using Slot = std::uint32_t;
using Slots = std::vector<Slot>;
inline constexpr Slot kNoSlot = std::numeric_limits<Slot>::max();

/// The positions of a game. First it is filled, and is the queue of those that wait to be expanded.
/// Then it is sealed, and gives each open position a slot.
class KeySet {
 public:
  virtual ~KeySet() = default;

  /// Several threads may add at once. The open keys that are new begin to wait.
  virtual void add(std::span<const Key> open, std::span<const Key> finals, int thread) = 0;
  /// Replaces `batch` with some of the keys that wait, or with none if none does.
  virtual void take_waiting(Keys& batch, MemoryBudget& budget) = 0;
  /// Call it once no key waits.
  virtual void seal(MemoryBudget& budget) = 0;

  /// For a set that is filled from a list, not by exploring: does what is left to do, and seals it.
  void seal_without_expanding(MemoryBudget& budget) {
    Keys batch;
    do take_waiting(batch, budget);
    while (!batch.empty());
    seal(budget);
  }

  /// Up to date after `take_waiting`.
  [[nodiscard]] virtual std::size_t open_count() const = 0;
  [[nodiscard]] virtual std::size_t final_count() const = 0;

  /// Replaces `slots` with that of each key, or `kNoSlot`.
  virtual void find(std::span<const Key> keys, Slots& slots) const = 0;
  /// The keys of the slots from `first` up to but without `last`.
  [[nodiscard]] virtual Keys keys_in(std::size_t first, std::size_t last) const = 0;
};

/// A bit for each key below `key_count`.
[[nodiscard]] std::unique_ptr<KeySet> make_dense_set(Key key_count, int threads,
                                                     MemoryBudget& budget);
/// A hash table.
[[nodiscard]] std::unique_ptr<KeySet> make_sparse_set(int threads);

[[nodiscard]] inline std::unique_ptr<KeySet> make_key_set(const Graph& graph, int threads,
                                                          MemoryBudget& budget) {
  const std::optional count = graph.key_count();
  return count ? make_dense_set(*count, threads, budget) : make_sparse_set(threads);
}

}  // namespace golad::solver
