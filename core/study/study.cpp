#include "core/study/study.h"

#include <algorithm>
#include <utility>

#include "core/ai/training/self_play.h"
#include "core/base/error.h"
#include "core/game/start.h"

namespace golad::study {
namespace {

/// The seat that the tally is kept for.
int seat_in(const Matchup& matchup, std::int64_t game) {
  return matchup.rival ? static_cast<int>(game % 2) : 0;
}

ai::Pairing pairing_of(const Matchup& matchup, std::int64_t game) {
  const ai::Knobs own = ai::knobs_of(matchup.level, matchup.settings);
  ai::Pairing pairing{
      ai::with_start(matchup.settings, matchup.seed, matchup.rival ? game / 2 : game),
      {own, own},
      matchup.nodes};
  if (matchup.rival) {
    ai::Knobs& rival = pairing.styles[1 - seat_in(matchup, game)];
    rival = ai::knobs_of(*matchup.rival, matchup.settings);
    rival.banks = matchup.rival_banks;
  }
  return pairing;
}

void count_game(Finding& finding, std::int64_t game, const Result& result, std::size_t turns) {
  Tally& tally = finding.tally;
  const bool won = result.winner == player_color(seat_in(finding.matchup, game));
  ++(won ? tally.wins : result.winner ? tally.losses : tally.draws);
  tally.turns += static_cast<std::int64_t>(turns);
  if (result.reason == Result::Reason::RoundLimit && finding.matchup.settings.round_limit == 0)
    ++tally.cut_short;
}

/// `tick` is told how many of the games have been counted.
void play_into(Finding& finding, std::int64_t first, std::int64_t end, int threads,
               const std::function<void(std::int64_t)>& tick) {
  std::int64_t played = 0;
  ai::play_series({
      .first = first,
      .end = end,
      .threads = threads,
      .pairing = [&](std::int64_t game) { return pairing_of(finding.matchup, game); },
      .ended =
          [&](std::int64_t game, const Standing& last, std::size_t turns) {
            count_game(finding, game, *last.result, turns);
            ++played;
          },
      .tick = [&] { tick(played); },
  });
}

}  // namespace

void check_trials(std::span<const Finding> findings) {
  for (const Finding& finding : findings) {
    at_place(game_text(finding.matchup), [&] { return make_start(finding.matchup.settings); });
  }
}

Tally play_games(const Matchup& matchup, std::int64_t first, std::int64_t end, int threads) {
  Finding finding{matchup, {}};
  play_into(finding, first, end, threads, [](std::int64_t /*played*/) {});
  return finding.tally;
}

void play_matchups(std::span<Finding> findings, std::int64_t games, int threads,
                   const Progress& progress) {
  check_trials(findings);
  const auto missing = [&](const Finding& finding) {
    return std::max<std::int64_t>(games - finding.tally.games(), 0);
  };
  std::int64_t to_play = 0;
  for (const Finding& finding : findings) to_play += missing(finding);
  std::int64_t done = 0;
  for (Finding& finding : findings) {
    const std::int64_t before = std::exchange(done, done + missing(finding));
    play_into(finding, finding.tally.games(), games, threads, [&](std::int64_t played) {
      progress(static_cast<double>(before + played) / static_cast<double>(to_play));
    });
  }
}

}  // namespace golad::study
