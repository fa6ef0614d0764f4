#pragma once

#include "core/game/record.h"
#include "core/stepping/pace.h"

namespace golad {

/// Goes through a recorded game on a position of its own, since a `Game` stops only between turns.
/// Its steps are numbered from 0, and each is a generation or the making of one turn's actions.
class GameWalk {
 public:
  /// Plays the game through once, which checks its turns and tells how long each is. Throws
  /// `BadInput` if one is illegal.
  GameWalk(const Record& record, const LoadStepper& load, double keyframe_bytes, Pace pace,
           const WorkContext& context);

  [[nodiscard]] const Game::History& history() const { return history_; }
  [[nodiscard]] Stepper& stepper() const { return position_.stepper(); }

  [[nodiscard]] std::uint64_t step() const { return step_; }
  [[nodiscard]] std::uint64_t last_step() const { return steps_after_turns_.back(); }
  // Both give the last step for anything past the end.
  [[nodiscard]] std::uint64_t step_after(std::uint64_t turns) const;
  [[nodiscard]] std::uint64_t step_in(std::uint64_t generation) const;

  [[nodiscard]] std::size_t turns_played() const { return turns_before(step_); }
  [[nodiscard]] bool is_between_turns() const { return step_ == step_after(turns_played()); }
  [[nodiscard]] std::size_t turns_begun() const {
    return turns_played() + (is_between_turns() ? 0 : 1);
  }
  [[nodiscard]] std::uint64_t generation() const { return step_ - turns_begun(); }
  /// The stepping since the last keyframe that was restored.
  [[nodiscard]] RunResult run() const { return run_; }

  /// Does a slice of the work of going to another step, which may be an earlier one.
  void approach(std::uint64_t wanted);

 private:
  /// The turns that are complete at that step.
  [[nodiscard]] std::size_t turns_before(std::uint64_t step) const;

  Pace pace_;
  Game::History history_;
  /// The step at which each of the history's standings holds.
  std::vector<std::uint64_t> steps_after_turns_;
  Position position_;
  std::uint64_t step_ = 0;
  RunResult run_;
};

}  // namespace golad
