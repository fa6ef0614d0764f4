#include "core/film/game_film.h"

#include <algorithm>

#include "core/film/recorder.h"
#include "core/game/game_walk.h"
#include "core/platform/system.h"

namespace golad {
namespace {

/// A duel's moves must be slow enough to follow, and its result must stay long enough to be read.
constexpr UsualTiming kGameTiming{0.4, 3};

Caption caption_of(const GameWalk& game, const Settings& settings) {
  Caption::GameState state{game.turns_begun(), game.history().turns.size()};
  if (game.step() == game.last_step()) state.result = game.history().standings.back().result;
  if (state.result && state.result->reason == Result::Reason::RoundLimit &&
      settings.ends_in_count())
    state.komi = settings.komi;
  return {Generation(game.generation()), game.stepper().population(), settings.players, state};
}

/// The first step at which the board is in that generation, and so before a swap in it too.
std::uint64_t first_step_in(const GameWalk& game, std::int64_t generation) {
  const std::vector<Standing>& standings = game.history().standings;
  const auto reaching = std::ranges::lower_bound(standings, generation, {}, &Standing::generation);
  return generation + (reaching - standings.begin());
}

std::vector<Shot> shots_of(const GameWalk& game, const FilmOptions& options, FilmFormat format) {
  if (!options.every) return schedule_shots(game.last_step(), options, format, kGameTiming);
  // A game's film always ends with its result, so its last frame may come sooner.
  const std::uint64_t generations = game.history().standings.back().generation;
  const std::uint64_t every = *options.every;
  std::vector shots =
      schedule_shots((generations + every - 1) / every * every, options, format, kGameTiming);
  for (Shot& shot : shots) {
    shot.step = shot.step < generations ? first_step_in(game, static_cast<std::int64_t>(shot.step))
                                        : game.last_step();
  }
  return shots;
}

}  // namespace

FilmReport save_film(const std::filesystem::path& path, const Record& record,
                     const LoadStepper& load, const FilmOptions& options,
                     const WorkContext& context) {
  const Settings& settings = record.settings;
  const FilmFormat format = check_film(options, path);

  constexpr double kShareOfChecking = 0.1;
  GameWalk game(record, load, 0, {kInBrowser ? 0.01 : 0.1, 1}, context.part(0, kShareOfChecking));
  const auto draw = [&](std::uint64_t step, std::int64_t block, const WorkContext& waiting) {
    for (; game.step() < step; game.approach(step)) waiting.report(0);
    FilmScene scene{draw_region(game.stepper(), Rect::of(settings.size), block, options.palette),
                    settings.automaton.rule.kinds(settings.players)};
    if (options.caption) scene.caption = caption_of(game, settings);
    return scene;
  };
  return record_film(path, format, {settings.size, settings.automaton, true},
                     shots_of(game, options, format), draw, options,
                     context.part(kShareOfChecking, 1));
}

}  // namespace golad
