#pragma once

#include <algorithm>
#include <span>

#include "core/solver/graph.h"
#include "core/solver/resources.h"

namespace golad::solver {

/// What is proved of an open position's score. Both ends are included.
struct Bounds {
  Score least = Score::loss_in(1);
  Score most = Score::win_in(1);

  /// Takes in that there is a move to a position within `next`.
  void add_move(Bounds next) {
    least = std::max(least, next.most.of_move_here());
    most = std::max(most, next.least.of_move_here());
  }
};

/// A hash table of bounds that many threads narrow at once, without locks.
class BoundsTable {
 public:
  /// Thrown when an entry is needed and there is no room. Nothing is lost: grow, and try again.
  struct Full {};

  struct Entry {
    Key key;
    Bounds bounds;
  };

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return std::size_t{1} << bits_; }

  [[nodiscard]] const void* address_of(Key key) const { return &words_[2 * hash_of(key, bits_)]; }
  [[nodiscard]] Bounds find(Key key) const;
  /// What is at a place below the capacity.
  [[nodiscard]] std::optional<Entry> at(std::size_t place) const;
  void narrow(Key key, Bounds bounds);

  /// While no other thread uses it. Throws `BadInput` at the memory limit.
  void grow(const Resources& resources);

 private:
  // Two words to a place, and both are zero while it is free: the key plus one, and the bounds.
  [[nodiscard]] std::atomic_ref<std::uint64_t> word(std::size_t place, int which) const {
    return std::atomic_ref(words_[2 * place + which]);
  }

  int bits_ = 12;
  Words words_ = allocate_words(2 * capacity());
  /// In a cache line of its own, since every thread writes it.
  alignas(128) std::atomic<std::size_t> size_ = 0;
};

}  // namespace golad::solver
