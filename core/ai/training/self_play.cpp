#include "core/ai/training/self_play.h"

#include <exception>
#include <map>
#include <mutex>

#include "core/ai/even_start.h"
#include "core/base/random.h"
#include "core/game/record.h"
#include "core/platform/parallel.h"
#include "core/stepping/cpu/cpu_stepper.h"

namespace golad::ai {
namespace {

class SeriesRunner {
 public:
  explicit SeriesRunner(const GameSeries& series) : series_(series), next_to_tell_(series.first) {}

  void run() {
    parallel_for(series_.end - series_.first,
                 series_.threads > 0 ? series_.threads : hardware_threads(),
                 [&](std::int64_t index, int thread) {
                   try {
                     play(series_.first + index, thread);
                   } catch (...) {
                     // The games on other threads end too.
                     stop_.request_stop();
                     throw;
                   }
                 });
  }

 private:
  void play(std::int64_t number, int thread) {
    Pairing pairing = series_.pairing(number);
    Settings& settings = pairing.settings;
    settings.clock_seconds = 0;
    if (settings.round_limit == 0) settings.round_limit = kSelfPlayRounds;
    Game game(with_even_start(settings), cpu_loader(1));
    for (Random random(settings.seed, 1); !game.standing().result;) {
      const Advice advice = think(situation_of(game),
                                  {.nodes = pairing.nodes,
                                   .seed = random.bits(),
                                   .context = WorkContext().stopped_by(stop_.get_token())},
                                  pairing.styles[game.standing().mover]);
      if (stop_.stop_requested()) return;
      play_or_refuse(game, advice.turn);
      if (series_.moved) series_.moved(number, game, advice);
      if (thread != 0 || !series_.tick) continue;
      const std::lock_guard lock(mutex_);
      series_.tick();
    }
    const std::lock_guard lock(mutex_);
    untold_.emplace(number, std::pair(game.standing(), game.played()));
    while (const auto ending = untold_.extract(next_to_tell_)) {
      series_.ended(next_to_tell_++, ending.mapped().first, ending.mapped().second);
    }
  }

  const GameSeries& series_;
  std::stop_source stop_;
  std::mutex mutex_;
  std::map<std::int64_t, std::pair<Standing, std::size_t>> untold_;
  std::int64_t next_to_tell_;
};

}  // namespace

void play_series(const GameSeries& series) { SeriesRunner(series).run(); }

Settings with_start(Settings settings, std::uint64_t seed, std::int64_t number) {
  settings.seed = Random(seed, number).bits();
  return settings;
}

}  // namespace golad::ai
