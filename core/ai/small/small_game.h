#pragma once

#include <span>
#include <vector>

#include "core/ai/evaluation/forecast.h"
#include "core/game/rules.h"

namespace golad::ai {

/// A position of a game that fits a `SmallBoard`.
struct SmallPosition {
  SmallBoard board;
  /// The standing as the turn began. Its checksum is not kept up to date.
  Standing standing;
  /// The actions of this turn that `board` already shows.
  std::int64_t staged = 0;

  /// Repetition is left to the caller. `kernel` is `kernel_for` these settings.
  void end_turn(const Settings& settings, const cpu::Kernel& kernel);
};

/// A game on a `SmallBoard`, with no clock, swap or undo. Its turn takes under a microsecond.
class SmallGame {
 public:
  /// Throws `BadInput` unless these settings make one.
  explicit SmallGame(const Settings& settings);

  [[nodiscard]] const SmallBoard& board() const { return position_.board; }
  [[nodiscard]] const Standing& standing() const { return position_.standing; }
  [[nodiscard]] std::int64_t turns() const { return turns_; }

  [[nodiscard]] std::optional<Foul> check(std::span<const Action> actions,
                                          const Settings& settings) const;
  /// Plays a turn that `check` has passed.
  void play(std::span<const Action> actions, const Settings& settings, const cpu::Kernel& kernel);

 private:
  /// Says how often this position has come up, this time included.
  std::int64_t note_position();

  SmallPosition position_;
  std::int64_t turns_ = 0;
  /// A hash of each position so far.
  std::vector<std::uint64_t> seen_;
};

}  // namespace golad::ai
