#pragma once

#include <array>
#include <span>

#include "core/solver/solvable.h"

namespace golad::solver {

/// Take any number from one heap. Taking the last object wins, or in misère play loses.
class Nim {
 public:
  static constexpr int kMostHeaps = 16;
  static constexpr int kLargestHeap = 1000;

  using Heaps = std::array<std::int16_t, kMostHeaps>;
  using Position = Heaps;

  struct Move {
    int heap;
    int taken;
  };

  /// The game has the positions that come from these heaps. Throws `BadInput` if they would take
  /// too long.
  Nim(std::span<const int> heaps, bool misere);

  [[nodiscard]] const Heaps& start() const { return start_; }

  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string text(const Heaps& heaps) const;
  [[nodiscard]] static std::string text(const Heaps& heaps, Move move);

  [[nodiscard]] Ending ending(const Heaps& heaps) const {
    if (heaps != Heaps{}) return Ending::None;
    return misere_ ? Ending::Won : Ending::Lost;
  }

  template <class Visit>
  void for_each_move(const Heaps& heaps, Visit visit) const {
    for (int heap = 0; heap < count_; ++heap) {
      for (Heaps next = heaps; next[heap] > 0;) {
        --next[heap];
        visit(Move{heap, heaps[heap] - next[heap]}, next);
      }
    }
  }

  /// `heaps` are in rising order, as `position_at` gives them.
  template <class Visit>
  void for_each_predecessor(const Heaps& heaps, Visit visit) const {
    for (int heap = 0; heap < count_; ++heap) {
      Heaps before = heaps;
      for (int growing = heap;; visit(before)) {
        while (growing + 1 < count_ && before[growing + 1] == before[growing]) ++growing;
        if (before[growing]++ == limits_[growing]) break;
      }
    }
  }

  /// The heaps in rising order are the digits of the key.
  [[nodiscard]] Key key_of(Heaps heaps) const;
  [[nodiscard]] Heaps position_at(Key key) const;

 private:
  int count_;
  bool misere_;
  Heaps start_{};
  /// The start in rising order.
  Heaps limits_{};
};

extern template class GameOf<Nim>;

}  // namespace golad::solver
