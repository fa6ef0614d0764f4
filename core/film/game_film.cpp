#include "core/film/game_film.h"

#include <algorithm>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/film/recorder.h"
#include "core/platform/system.h"
#include "core/stepping/pace.h"

namespace golad {
namespace {

/// A duel's moves must be slow enough to follow, and its result must stay long enough to be read.
constexpr UsualTiming kGameTiming{0.4, 3};

/// In slices, since one turn of a huge board may take long.
void advance_stoppably(Stepper& stepper, std::uint64_t generations, Pace& pace,
                       const WorkContext& context) {
  const auto advance = [&](std::uint64_t slice) { stepper.advance(slice); };
  for (std::uint64_t left = generations; left > 0;) {
    context.report(0);
    left -= pace.take_slice(stepper.generations_per_pass(), left, advance).generations;
  }
}

/// Goes through a game from its start, a step at a time. A `Game` itself stops only between turns.
class GameWalk {
 public:
  /// Plays the game through once, which checks its turns and tells how long each is.
  GameWalk(const Record& record, const LoadStepper& load, const WorkContext& context)
      : record_(record),
        standings_(standings_of(load, context)),
        position_(record.settings, load) {}

  [[nodiscard]] std::uint64_t last_step() const { return step_after(record_.turns.size()); }
  [[nodiscard]] std::uint64_t last_generation() const { return standings_.back().generation; }
  /// The first step at which the board is in that generation, and so before any actions in it.
  [[nodiscard]] std::uint64_t step_in(std::uint64_t generation) const {
    const auto reaching = std::ranges::lower_bound(
        standings_, static_cast<std::int64_t>(generation), {}, &Standing::generation);
    return generation + (reaching - standings_.begin());
  }

  /// Only forwards.
  void go_to(std::uint64_t wanted, const WorkContext& context) {
    while (step_ < wanted) {
      const std::uint64_t generations = std::min(wanted, step_after(turns_begun_)) - step_;
      advance_stoppably(position_.stepper(), generations, pace_, context);
      step_ += generations;
      if (step_ < wanted) begin_turn();
    }
  }

  [[nodiscard]] Stepper& stepper() const { return position_.stepper(); }

  [[nodiscard]] Caption caption() const {
    Caption::GameState game{turns_begun_, record_.turns.size()};
    if (step_ == last_step()) game.result = standings_.back().result;
    if (game.result && game.result->reason == Result::Reason::RoundLimit &&
        record_.settings.ends_in_count())
      game.komi = record_.settings.komi;
    return {Generation(step_ - turns_begun_), stepper().population(), record_.settings.players,
            game};
  }

 private:
  std::vector<Standing> standings_of(const LoadStepper& load, const WorkContext& context) {
    Game game = at_place(record_.source, [&] { return Game(record_.settings, load); });
    game.limit_keyframes(0);
    game.step_with([&](std::int64_t generations) {
      const double done = ratio(game.played(), record_.turns.size());
      advance_stoppably(game.position().stepper(), generations, pace_, context.part(done, done));
    });
    continue_with(game, record_);
    return game.main_line().standings;
  }

  [[nodiscard]] std::uint64_t step_after(std::size_t turns) const {
    return turns + standings_[turns].generation;
  }

  void begin_turn() {
    const Turn& turn = record_.turns[turns_begun_];
    if (turn.kind == Turn::Kind::Swap) position_.swap_colors();
    for (const Action& action : turn.actions)
      make_action(action, standings_[turns_begun_].color_to_move(), position_);
    ++turns_begun_;
    ++step_;
  }

  const Record& record_;
  Pace pace_{kInBrowser ? 0.01 : 0.1, 1};
  std::vector<Standing> standings_;
  Position position_;
  std::size_t turns_begun_ = 0;
  std::uint64_t step_ = 0;
};

std::vector<Shot> shots_of(const GameWalk& game, const FilmOptions& options, FilmFormat format) {
  if (!options.every) return schedule_shots(game.last_step(), options, format, kGameTiming);
  // A game's film always ends with its result, so its last frame may come sooner.
  const std::uint64_t generations = game.last_generation();
  const std::uint64_t every = *options.every;
  std::vector shots =
      schedule_shots((generations + every - 1) / every * every, options, format, kGameTiming);
  for (Shot& shot : shots)
    shot.step = shot.step < generations ? game.step_in(shot.step) : game.last_step();
  return shots;
}

}  // namespace

FilmReport save_film(const std::filesystem::path& path, const Record& record,
                     const LoadStepper& load, const FilmOptions& options,
                     const WorkContext& context) {
  const Settings& settings = record.settings;
  const FilmFormat format = check_film(options, path);

  constexpr double kShareOfChecking = 0.1;
  GameWalk game(record, load, context.part(0, kShareOfChecking));
  const auto draw = [&](std::uint64_t step, std::int64_t block, const WorkContext& waiting) {
    game.go_to(step, waiting);
    FilmScene scene{draw_region(game.stepper(), Rect::of(settings.size), block, options.palette),
                    settings.automaton.rule.kinds(settings.players)};
    if (options.caption) scene.caption = game.caption();
    return scene;
  };
  return record_film(path, format, {settings.size, settings.automaton, true},
                     shots_of(game, options, format), draw, options,
                     context.part(kShareOfChecking, 1));
}

}  // namespace golad
