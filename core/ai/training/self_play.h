#pragma once

#include <functional>

#include "core/ai/search/style.h"
#include "core/game/game.h"

namespace golad::ai {

/// Ends the games whose settings have no round limit, as a draw.
inline constexpr std::int64_t kSelfPlayRounds = 200;

/// One untimed game of engines. It depends on nothing but this.
struct Pairing {
  Settings settings;
  /// One for each player.
  std::vector<Style> styles;
  /// For each turn, where a style has no lower limit.
  std::int64_t nodes = 0;
};

/// Many games at once. Game n is told to `ended` after game n - 1, one call at a time.
struct GameSeries {
  std::int64_t first = 0;
  std::int64_t end = 0;
  /// 0 for one a core.
  int threads = 0;
  std::function<Pairing(std::int64_t game)> pairing;
  /// After each turn, on the thread that plays the game.
  std::function<void(std::int64_t game, const Game&, const TurnAdvice&)> moved{};
  std::function<void(std::int64_t game, const Standing& last, std::size_t turns)> ended;
  /// Often, on the caller's thread, and never during `ended`. It may throw to abandon the series.
  std::function<void()> tick{};
};

void play_series(const GameSeries& series);

/// The start of the nth game of a series.
[[nodiscard]] Settings with_start(Settings settings, std::uint64_t seed, std::int64_t number);

}  // namespace golad::ai
