#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "core/solver/solvable.h"

namespace golad::solver {

/// Players count upwards, a few numbers a turn, and whoever says the target loses.
struct ThirtyOne {
  static constexpr int kGreatestTarget = 10'000;

  /// The last number said.
  using Position = int;
  /// How many numbers to say.
  using Move = int;

  int target = 31;
  int max_step = 3;
  bool passing = false;

  [[nodiscard]] std::string name() const {
    return fmt::format("Thirty-one, to {} in steps of up to {}{}", target, max_step,
                       passing ? ", with passing" : "");
  }

  [[nodiscard]] Ending ending(Position said) const {
    return said == target ? Ending::Won : Ending::None;
  }

  template <class Visit>
  void for_each_move(Position said, Visit visit) const {
    for (int step = 1; step <= std::min(max_step, target - said); ++step) visit(step, said + step);
    if (passing) visit(0, said);
  }

  [[nodiscard]] static Key key_of(Position said) { return said; }
  [[nodiscard]] static Position position_at(Key key) { return static_cast<Position>(key); }

  [[nodiscard]] static std::string text(Position said) { return std::to_string(said); }
  [[nodiscard]] static std::string text(Position said, Move step) {
    return step == 0 ? "pass" : fmt::format("stop at {}", said + step);
  }
};

}  // namespace golad::solver
