#pragma once

#include <array>

#include "core/game/settings.h"

namespace golad::viewer {

/// The choices for a game against the AI or a friend. The AI's level is a preference.
struct QuickGame {
  enum class Side : std::uint8_t { Red, Blue, Either };
  /// The sides of the board that have a button. Life also takes any between its least and its most.
  static constexpr std::array<std::int64_t, 5> kLifeSizes{8, 10, 16, 64, 512};
  static constexpr std::int64_t kLeastLifeSize = 5;
  static constexpr std::int64_t kMostLifeSize = 16384;
  static constexpr std::array<std::int64_t, 3> kConquestSizes{1024, 2048, 4096};
  /// Against a friend: each player's seconds, and the bonus for a turn.
  static constexpr std::array<std::array<std::int64_t, 2>, 4> kClocks{
      {{0, 0}, {180, 5}, {600, 10}, {1800, 30}}};

  /// With turns that fit the size, and without a clock, a seed or the AI.
  [[nodiscard]] Settings settings() const;
  /// What the game is about, and how long it takes.
  [[nodiscard]] std::string description() const;

  Side side = Side::Red;
  bool is_conquest = false;
  std::int64_t life_size = 10;
  std::int64_t conquest_size = kConquestSizes[0];
  int clock = 0;
};

}  // namespace golad::viewer
