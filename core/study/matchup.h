#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game/setting_text.h"

namespace golad::study {

/// One line of a study: a kind of game, and who plays it. This decides all of its games.
struct Matchup {
  std::string preset;
  /// The preset's, with any of `varied_settings` changed.
  Settings settings;
  Level level = Level::Skilled;
  /// Who plays against `level`, each start from both sides. With none, `level` plays itself.
  std::optional<Level> rival;
  bool rival_banks = true;
  /// The most for a turn, at any level.
  std::int64_t nodes = 100'000;
  std::uint64_t seed = 1;

  friend bool operator==(const Matchup&, const Matchup&) = default;
};

/// Size, rule, passing, swap and komi.
[[nodiscard]] std::span<const SettingText> varied_settings();

/// How a matchup's first games went: for the first player, or if there is a rival, for its
/// opponent.
struct Tally {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  std::int64_t turns = 0;
  /// The draws that only the study's own round limit ended.
  std::int64_t cut_short = 0;

  [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
  // With no games, each of these is 0.
  [[nodiscard]] double score() const { return per_game(2 * wins + draws) / 2; }
  [[nodiscard]] double draw_rate() const { return per_game(draws); }
  [[nodiscard]] double mean_turns() const { return per_game(turns); }
  /// Holds the true score 95 times in 100.
  [[nodiscard]] std::array<double, 2> interval() const;

  Tally& operator+=(const Tally& more) {
    wins += more.wins;
    draws += more.draws;
    losses += more.losses;
    turns += more.turns;
    cut_short += more.cut_short;
    return *this;
  }

  friend bool operator==(const Tally&, const Tally&) = default;

 private:
  [[nodiscard]] double per_game(std::int64_t total) const {
    return games() == 0 ? 0 : static_cast<double>(total) / static_cast<double>(games());
  }
};

struct Finding {
  Matchup matchup;
  Tally tally;

  friend bool operator==(const Finding&, const Finding&) = default;
};

/// "ios 10x10 B3/S23 bank swap", which says all about the game.
[[nodiscard]] std::string game_text(const Matchup& matchup);
/// "expert", or "master v master without banking".
[[nodiscard]] std::string players_text(const Matchup& matchup);

}  // namespace golad::study
