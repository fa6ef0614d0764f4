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
void play_series(const GameSeries& series) {
  std::stop_source stop;
  std::mutex mutex;
  std::map<std::int64_t, std::pair<Standing, std::size_t>> untold;
  std::int64_t next_to_tell = series.first;

  const auto play = [&](std::int64_t number, int thread) {
    Pairing pairing = series.pairing(number);
    Settings& settings = pairing.settings;
    settings.clock_seconds = 0;
    if (settings.round_limit == 0) settings.round_limit = kSelfPlayRounds;

    Game game(with_even_start(settings), cpu_loader(1));
    ThinkRequest request{.nodes = pairing.nodes,
                         .context = WorkContext().stopped_by(stop.get_token())};
    for (Random random(settings.seed, 1); !game.standing().result;) {
      request.seed = random.bits();
      const TurnAdvice advice =
          think(situation_of(game), request, pairing.styles[game.standing().mover]);
      if (stop.stop_requested()) return;
      play_or_refuse(game, advice.turn);
      if (series.moved) series.moved(number, game, advice);
      if (thread != 0 || !series.tick) continue;
      const std::lock_guard lock(mutex);
      series.tick();
    }

    const std::lock_guard lock(mutex);
    untold.emplace(number, std::pair(game.standing(), game.played()));
    while (const auto ending = untold.extract(next_to_tell)) {
      series.ended(next_to_tell++, ending.mapped().first, ending.mapped().second);
    }
  };

  const int threads = threads_or_all(series.threads);
  parallel_for(series.end - series.first, threads, [&](std::int64_t index, int thread) {
    try {
      play(series.first + index, thread);
    } catch (...) {
      // The games on other threads end too.
      stop.request_stop();
      throw;
    }
  });
}

Settings with_start(Settings settings, std::uint64_t seed, std::int64_t number) {
  settings.seed = Random(seed, number).bits();
  return settings;
}

}  // namespace golad::ai
