#pragma once

#include <span>
#include <vector>

#include "core/ai/evaluation/forecast.h"
#include "core/game/game.h"

namespace golad::ai {

/// A game on a `Field`, with no clock, no swap and no way back. Its turn takes under a microsecond.
class SmallGame {
 public:
  /// Throws `BadInput` unless these settings make one.
  explicit SmallGame(const Settings& settings);

  [[nodiscard]] const Field& field() const { return field_; }
  [[nodiscard]] const Standing& standing() const { return standing_; }
  [[nodiscard]] std::int64_t turns() const { return turns_; }

  [[nodiscard]] std::optional<Foul> check(std::span<const Action> actions,
                                          const Settings& settings) const;
  /// A turn that `check` has passed. `kernel` is `kernel_for` these settings.
  void play(std::span<const Action> actions, const Settings& settings, const cpu::Kernel& kernel);

 private:
  /// Says how often this position has come up, this time included.
  int note_position();

  Field field_;
  Standing standing_;
  std::int64_t turns_ = 0;
  /// The hashes of all so far.
  std::vector<std::uint64_t> positions_;
};

}  // namespace golad::ai
