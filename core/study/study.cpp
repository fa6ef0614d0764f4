#include "core/study/study.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <utility>

#include "core/ai/evaluation/chances.h"
#include "core/ai/even_start.h"
#include "core/ai/training/self_play.h"
#include "core/base/arithmetic.h"
#include "core/base/error.h"

namespace golad::study {
namespace {

/// What is noted of a game while it goes on.
struct GameSoFar {
  /// For each player, the turns after which they were given a chance in `kLikelyRange`.
  std::array<std::int64_t, kMaxColors> likely{};
  std::int64_t actions = 0;
  std::int64_t strike_actions = 0;
  std::optional<int> half_time_favorite;
};

/// The seat that the tally is kept for.
int seat_in(const Matchup& matchup, std::int64_t game) {
  return matchup.rival ? static_cast<int>(game % matchup.settings.players) : 0;
}

ai::Pairing pairing_of(const Matchup& matchup, std::int64_t game) {
  const Settings& settings = matchup.settings;
  ai::Style others = ai::style_of(matchup.rival.value_or(matchup.level), settings);
  others.banks = matchup.rival_banks;
  ai::Pairing pairing{
      ai::with_start(settings, matchup.seed, matchup.rival ? game / settings.players : game),
      std::vector(settings.players, others), matchup.nodes};
  pairing.styles[seat_in(matchup, game)] = ai::style_of(matchup.level, settings);
  return pairing;
}

void note_turn(GameSoFar& notes, const Matchup& matchup, std::int64_t game, const Game& so_far,
               const ai::TurnAdvice& advice) {
  for (int player = 0; player < kMaxColors; ++player) {
    const double chance = advice.chances[player];
    if (chance >= kLikelyRange[0] && chance <= kLikelyRange[1]) ++notes.likely[player];
  }
  const Settings& settings = matchup.settings;
  if (static_cast<std::int64_t>(so_far.played()) == settings.round_limit * settings.players / 2)
    notes.half_time_favorite =
        static_cast<int>(std::ranges::max_element(advice.chances) - advice.chances.begin());
  if (matchup.rival && so_far.standing_after(so_far.played() - 1).mover != seat_in(matchup, game))
    return;
  notes.actions += std::ssize(advice.turn.actions);
  for (const Strike& strike : advice.strikes) notes.strike_actions += std::ssize(strike.actions);
}

void count_game(Finding& finding, std::int64_t game, const Standing& last, std::size_t turns,
                const GameSoFar& notes) {
  GameTally& tally = finding.tally;
  const Settings& settings = finding.matchup.settings;
  const ai::Chances outcome = ai::chances_of_result(last, settings);
  const double own = outcome[seat_in(finding.matchup, game)];
  ++(own == 0 ? tally.losses : last.result->winner ? tally.wins : tally.draws);
  tally.turns += static_cast<std::int64_t>(turns);
  if (own > 0 && last.result->reason == Result::Reason::RoundLimit && settings.round_limit == 0)
    ++tally.cut_short;
  for (int player = 0; player < settings.players; ++player) {
    const std::int64_t points = std::llround(kPointsForWin * outcome[player]);
    tally.points[player] += points;
    tally.likely += notes.likely[player];
    tally.likely_points += notes.likely[player] * points;
  }
  tally.actions += notes.actions;
  tally.strike_actions += notes.strike_actions;
  if (!notes.half_time_favorite) return;
  ++tally.half_times;
  if (outcome[*notes.half_time_favorite] == 0) ++tally.comebacks;
}

/// `tick` is told how many of the games have been counted.
void play_into(Finding& finding, std::int64_t first, std::int64_t end, int threads,
               const std::function<void(std::int64_t)>& tick) {
  std::int64_t played = 0;
  std::mutex mutex;
  std::map<std::int64_t, GameSoFar> notes;
  ai::play_series({
      .first = first,
      .end = end,
      .threads = threads,
      .pairing = [&](std::int64_t game) { return pairing_of(finding.matchup, game); },
      .moved =
          [&](std::int64_t game, const Game& so_far, const ai::TurnAdvice& advice) {
            const std::lock_guard lock(mutex);
            note_turn(notes[game], finding.matchup, game, so_far, advice);
          },
      .ended =
          [&](std::int64_t game, const Standing& last, std::size_t turns) {
            const std::lock_guard lock(mutex);
            count_game(finding, game, last, turns, notes[game]);
            notes.erase(game);
            ++played;
          },
      .tick = [&] { tick(played); },
  });
}

}  // namespace

void check_trials(std::span<const Finding> findings) {
  for (const Finding& finding : findings) {
    at_place(game_text(finding.matchup), [&] { ai::check_start(finding.matchup.settings); });
  }
}

GameTally play_games(const Matchup& matchup, std::int64_t first, std::int64_t end, int threads) {
  Finding finding{matchup, {}};
  play_into(finding, first, end, threads, [](std::int64_t /*played*/) {});
  return finding.tally;
}

void play_matchups(std::span<Finding> findings, std::int64_t games, int threads,
                   const WorkContext& context) {
  check_trials(findings);
  const auto missing = [&](const Finding& finding) {
    return std::max<std::int64_t>(games - finding.tally.games(), 0);
  };
  std::int64_t to_play = 0;
  for (const Finding& finding : findings) to_play += missing(finding);
  std::int64_t done = 0;
  for (Finding& finding : findings) {
    const std::int64_t before = std::exchange(done, done + missing(finding));
    play_into(finding, finding.tally.games(), games, threads,
              [&](std::int64_t played) { context.report(ratio(before + played, to_play)); });
  }
}

}  // namespace golad::study
