#include "core/study/study.h"

#include <algorithm>
#include <utility>

#include "core/ai/training/self_play.h"
#include "core/base/error.h"
#include "core/game/start.h"

namespace golad::study {
namespace {

/// The seat that the tally is kept for.
int seat_in(const Trial& trial, std::int64_t game) {
  return trial.rival ? static_cast<int>(game % 2) : 0;
}

ai::Pairing pairing_of(const Trial& trial, std::int64_t game) {
  const ai::Style own = ai::style_of(trial.level, trial.settings);
  ai::Pairing pairing{ai::with_start(trial.settings, trial.seed, trial.rival ? game / 2 : game),
                      {own, own},
                      trial.nodes};
  if (trial.rival) {
    ai::Style& rival = pairing.styles[1 - seat_in(trial, game)];
    rival = ai::style_of(*trial.rival, trial.settings);
    rival.banks = trial.rival_banks;
  }
  return pairing;
}

void count_game(Finding& finding, std::int64_t game, const Result& result, std::size_t turns) {
  Tally& tally = finding.tally;
  const bool won = result.winner == player_color(seat_in(finding.trial, game));
  ++(won ? tally.wins : result.winner ? tally.losses : tally.draws);
  tally.turns += static_cast<std::int64_t>(turns);
  if (result.reason == Result::Reason::RoundLimit && finding.trial.settings.round_limit == 0)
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
      .pairing = [&](std::int64_t game) { return pairing_of(finding.trial, game); },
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
    at_place(game_text(finding.trial), [&] { return make_start(finding.trial.settings); });
  }
}

Tally play_games(const Trial& trial, std::int64_t first, std::int64_t end, int threads) {
  Finding finding{trial, {}};
  play_into(finding, first, end, threads, [](std::int64_t /*played*/) {});
  return finding.tally;
}

void play_trials(std::span<Finding> findings, std::int64_t games, int threads,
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
