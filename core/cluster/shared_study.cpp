#include "core/cluster/shared_study.h"

#include <bit>

#include "core/base/arithmetic.h"
#include "core/platform/stopwatch.h"
#include "core/stepping/pace.h"

namespace golad::cluster {
namespace {

/// Ranks wait for each other after each round, so a round holds many games.
constexpr double kRoundSeconds = 5;

/// Games from `first` to `end` of one finding, or none to end the study.
struct Round {
  std::size_t finding = 0;
  std::int64_t first = 0;
  std::int64_t end = 0;
};

/// Each rank plays its share, and all get the sum.
study::GameTally play_round(Ranks& ranks, const study::Matchup& matchup, Round round, int threads) {
  const auto start_of = [&](int rank) {
    return round.first + (round.end - round.first) * rank / ranks.count();
  };
  const study::GameTally own =
      study::play_games(matchup, start_of(ranks.rank()), start_of(ranks.rank() + 1), threads);
  auto numbers = std::bit_cast<std::array<std::uint64_t, sizeof own / sizeof(std::uint64_t)>>(own);
  ranks.sum(numbers);
  return std::bit_cast<study::GameTally>(numbers);
}

void lead(Ranks& ranks, std::span<study::Finding> findings, std::int64_t games, int threads,
          const WorkContext& context) {
  for (std::size_t index = 0; index < findings.size(); ++index) {
    study::GameTally& tally = findings[index].tally;
    Pace pace(kRoundSeconds, static_cast<std::uint64_t>(ranks.count()) * threads);
    while (tally.games() < games) {
      const std::int64_t end = tally.games() + static_cast<std::int64_t>(pace.generations());
      Round round{index, tally.games(), std::min(games, end)};
      const Stopwatch watch;
      ranks.broadcast(bytes_of(round));
      tally += play_round(ranks, findings[index].matchup, round, threads);
      pace.record(round.end - round.first, watch.seconds());
      context.report((static_cast<double>(index) + ratio(tally.games(), games)) /
                     static_cast<double>(findings.size()));
    }
  }
}

}  // namespace

void play_matchups(Ranks& ranks, std::span<study::Finding> findings, std::int64_t games,
                   int threads, const WorkContext& context) {
  Round round;
  if (!ranks.leads()) {
    while (ranks.broadcast(bytes_of(round)), round.first < round.end) {
      play_round(ranks, findings[round.finding].matchup, round, threads);
    }
    return;
  }
  lead(ranks, findings, games, threads, WorkContext([&](double done) {
         try {
           context.report(done);
         } catch (const std::exception&) {
           ranks.broadcast(bytes_of(round));
           throw;
         }
       }));
  ranks.broadcast(bytes_of(round));
}

}  // namespace golad::cluster
