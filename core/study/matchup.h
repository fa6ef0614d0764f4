#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/arithmetic.h"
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

  /// More than 0 for a line that an earlier release saved, and whose games this one would play
  /// differently.
  int editions_ago = 0;

  friend bool operator==(const Matchup&, const Matchup&) = default;
};

/// Counts the changes to the presets and the AI for this kind of game, from 1.
[[nodiscard]] int latest_edition(const Matchup& matchup);

/// Size, rule, players, passing, swap, komi and start, to be varied in this order.
[[nodiscard]] std::span<const SettingText> varied_settings();
/// Sets one of those. If the preset's turns follow from it, they change too. Throws `BadInput`.
void vary(Matchup& matchup, const SettingText& setting, std::string_view text);

/// A win counts this much, so that two, three or four players can share it.
inline constexpr std::int64_t kPointsForWin = 12;
/// The chances that a study checks.
inline constexpr std::array kLikelyRange{0.6, 0.8};

/// How a matchup's first games went: for the first player, or if there is a rival, for its
/// opponent.
struct GameTally {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  std::int64_t turns = 0;
  /// The draws that only the study's own round limit ended.
  std::int64_t cut_short = 0;
  /// What each color won, whoever played it.
  std::array<std::int64_t, kMaxColors> points{};
  /// The times that a player was given a chance in `kLikelyRange`, and what they then won.
  std::int64_t likely = 0;
  std::int64_t likely_points = 0;

  /// The actions that the level spent, and those of them that were in strikes.
  std::int64_t actions = 0;
  std::int64_t strike_actions = 0;

  /// The games that reached half of their round limit, and those that the favorite of that time
  /// then lost.
  std::int64_t half_times = 0;
  std::int64_t comebacks = 0;

  [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
  // With no games, each of these is 0.
  [[nodiscard]] double score() const { return per_game(2 * wins + draws) / 2; }
  [[nodiscard]] double draw_rate() const { return per_game(draws); }
  [[nodiscard]] double mean_turns() const { return per_game(turns); }
  [[nodiscard]] double share_of(int player) const;
  // Each is nothing if there was nothing to count.
  [[nodiscard]] std::optional<double> likely_score() const;
  [[nodiscard]] std::optional<double> strike_share() const;
  [[nodiscard]] std::optional<double> comeback_rate() const;
  /// Holds the true score 95 times in 100.
  [[nodiscard]] std::array<double, 2> interval() const;

  GameTally& operator+=(const GameTally& more) {
    wins += more.wins;
    draws += more.draws;
    losses += more.losses;
    turns += more.turns;
    cut_short += more.cut_short;
    for (int player = 0; player < kMaxColors; ++player) points[player] += more.points[player];
    likely += more.likely;
    likely_points += more.likely_points;
    actions += more.actions;
    strike_actions += more.strike_actions;
    half_times += more.half_times;
    comebacks += more.comebacks;
    return *this;
  }

  friend bool operator==(const GameTally&, const GameTally&) = default;

 private:
  [[nodiscard]] double per_game(std::int64_t total) const {
    return games() == 0 ? 0 : ratio(total, games());
  }
};

struct Finding {
  Matchup matchup;
  GameTally tally;

  friend bool operator==(const Finding&, const Finding&) = default;
};

/// "ios 10x10 B3/S23 bank swap", which says all about the game.
[[nodiscard]] std::string game_text(const Matchup& matchup);
/// "expert", or "master v master without banking".
[[nodiscard]] std::string players_text(const Matchup& matchup);

}  // namespace golad::study
