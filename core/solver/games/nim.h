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

  using Position = std::array<std::int16_t, kMostHeaps>;

  struct Move {
    int heap;
    int taken;
  };

  /// For positions that come from these heaps. Throws `BadInput` if they would take too long.
  Nim(std::span<const int> heaps, bool misere);

  [[nodiscard]] const Position& start() const { return start_; }

  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string text(const Position& heaps) const;
  [[nodiscard]] static std::string text(const Position& heaps, Move move);

  [[nodiscard]] Ending ending(const Position& heaps) const {
    if (heaps != Position{}) return Ending::None;
    return misere_ ? Ending::Won : Ending::Lost;
  }

  template <class Visit>
  void for_each_move(const Position& heaps, Visit visit) const {
    for (int heap = 0; heap < count_; ++heap) {
      for (Position next = heaps; next[heap] > 0;) {
        --next[heap];
        visit(Move{heap, heaps[heap] - next[heap]}, next);
      }
    }
  }

  /// `heaps` are in rising order, as `position_at` gives them.
  template <class Visit>
  void for_each_predecessor(const Position& heaps, Visit visit) const {
    for (int heap = 0; heap < count_; ++heap) {
      Position before = heaps;
      for (int growing = heap;; visit(before)) {
        while (growing + 1 < count_ && before[growing + 1] == before[growing]) ++growing;
        if (before[growing]++ == limits_[growing]) break;
      }
    }
  }

  /// The heaps in rising order are the digits of the key.
  [[nodiscard]] Key key_of(Position heaps) const;
  [[nodiscard]] Position position_at(Key key) const;

 private:
  int count_;
  bool misere_;
  Position start_{};
  /// The start in rising order.
  Position limits_{};
};

extern template class GameOf<Nim>;

}  // namespace golad::solver
