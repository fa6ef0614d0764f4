#include <golad/game.h>

#include "api/support.h"
#include "commands/film.h"
#include "commands/options/ai_options.h"
#include "commands/play.h"
#include "commands/solve/query.h"
#include "core/ai/even_start.h"
#include "core/base/arithmetic.h"
#include "core/film/game_film.h"
#include "core/game/gestures/gestures.h"
#include "core/game/record.h"
#include "core/game/save_game.h"
#include "core/game/strikes/targets.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"
#include "core/solver/perfect_player.h"
#include "core/stepping/pace.h"

namespace golad::v1 {

namespace {

/// Nothing changes if it throws.
void play_reporting(golad::Game& game, const Turn& turn, const WorkContext& context) {
  const std::size_t played = game.played();
  std::exception_ptr cancelled;
  // A turn cannot be left half done, so one that is cancelled ends early and is taken back.
  game.step_with([&](std::int64_t generations) {
    Stepper& stepper = game.position().stepper();
    Pace pace(0.1, 1);
    for (std::uint64_t left = generations; left > 0 && !cancelled;) {
      left -= pace.take_slice(stepper.generations_per_pass(), left,
                              [&](std::uint64_t slice) { stepper.advance(slice); })
                  .generations;
      try {
        context.report(1 - ratio(left, generations));
      } catch (...) {
        cancelled = std::current_exception();
      }
    }
  });
  const std::optional foul = game.play(turn);
  game.step_with({});
  if (foul) throw IllegalTurn(in_quotes(to_string(turn)) + " is illegal: " + to_string(*foul));
  if (!cancelled) return;
  game.go_to(played);
  game.forget_undone_turns();
  std::rethrow_exception(cancelled);
}

golad::Game replayed(const Record& record, const LoadStepper& load, const Progress& progress) {
  if (!progress) return replay(record, load);
  golad::Game game(record.settings, load);
  game.step_with([&](std::int64_t generations) {
    context_of(progress).report(ratio(game.played(), record.turns.size()));
    game.position().stepper().advance(generations);
  });
  continue_with(game, record);
  game.step_with({});
  return game;
}

std::vector<std::string> actions_on(const golad::Board& board, Cell mover) {
  constexpr double kMostActions = 5e6;
  const Population population = count_population(board);
  const double own_cells = population[mover].roughly();
  const double live = population.total().roughly();
  const double count = live + (board.size().cells() - live) * own_cells * (own_cells - 1) / 2;
  if (count > kMostActions)
    throw BadInput("there are " + large_number(count) + " legal actions, too many to list");
  std::vector<std::string> actions;
  std::vector<Point> own;
  for_each_live(board, [&](Point point, Cell cell) {
    actions.push_back(to_string(Action::kill(point)));
    if (cell == mover) own.push_back(point);
  });
  for (Point at; at.y < board.height() && own.size() > 1; ++at.y) {
    for (at.x = 0; at.x < board.width(); ++at.x) {
      for (auto first = own.begin(); board.at(at) == Cell::Dead && first != own.end(); ++first) {
        for (auto second = first + 1; second != own.end(); ++second)
          actions.push_back(to_string(Action::birth(at, *first, *second)));
      }
    }
  }
  return actions;
}

}  // namespace

struct Game::State {
  State(LoadStepper load, golad::Game game) : load(std::move(load)), game(std::move(game)) {}

  static std::unique_ptr<State> of_record(const std::function<TextReader()>& text,
                                          const Options& options, const Progress& progress) {
    return guarded([&] {
      BackendOptions backend;
      commands::OptionTable table;
      add_backend_options(table, backend);
      table.read(options);
      const LoadStepper load = loader_of(backend);
      return std::make_unique<State>(load, replayed(read_record(text()), load, progress));
    });
  }

  LoadStepper load;
  golad::Game game;
  solver::PerfectPlayer solver;
};

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}

Game::Game(const Options& options, const Progress& progress)
    : Game(guarded([&] {
        commands::PlayRequest request;
        commands::OptionTable table;
        add_game_options(table, request.game, false);
        add_backend_options(table, request.backend);
        table.read(options);
        const Settings settings = request.game.settings();
        const LoadStepper load = loader_of(request.backend);
        const int threads = request.ai_request({}).threads;
        return std::make_unique<State>(
            load, golad::Game(ai::with_even_start(settings, threads, context_of(progress)), load));
      })) {}

Game Game::open(const std::filesystem::path& file, const Options& options,
                const Progress& progress) {
  return Game(State::of_record([&] { return TextReader(file); }, options, progress));
}

Game Game::parse(const std::string& record, const Options& options, const Progress& progress) {
  return Game(State::of_record([&] { return TextReader("record", record); }, options, progress));
}

Game Game::copy(const Progress& progress) const {
  const LoadStepper& load = state_->load;
  return guarded([&] {
    return Game(std::make_unique<State>(load, replayed(record_of(state_->game), load, progress)));
  });
}

Game::Game(const Game& other) : Game(other.copy()) {}
Game::Game(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(Game other) noexcept {
  state_.swap(other.state_);
  return *this;
}

Facts Game::facts() const {
  const golad::Game& game = state_->game;
  commands::Document facts =
      object_with(commands::document_of(game),
                  {{"actions", game.actions_left()}, {"players", game.settings().players}});
  for (const commands::Document& count :
       commands::document_of(game.standing().population, true).parts)
    facts.parts.push_back(count);
  return facts_of(facts);
}

std::optional<int> Game::to_move() const {
  const Standing& standing = state_->game.standing();
  return standing.result ? std::nullopt : std::optional(standing.mover);
}

Region Game::bounds() const { return region_of(state_->game.position().bounds()); }

void Game::read(Region region, std::uint8_t* cells) const {
  read_bytes(state_->game.position(), region, cells);
}

std::vector<std::string> Game::turns() const {
  return vector_of(std::span(state_->game.turns()).first(state_->game.played()),
                   [](const Turn& turn) { return to_string(turn); });
}

std::vector<std::string> Game::legal_actions(const std::string& begun) const {
  golad::Game& game = state_->game;
  return guarded([&] {
    const Turn so_far = begun.empty() ? Turn{} : parse_turn(begun);
    std::optional<Foul> foul;
    for (const Action& action : so_far.actions) foul = foul ? foul : game.stage(action);
    const bool may_act = game.actions_left() > 0;
    const golad::Board board = game.position().read(game.position().bounds());
    game.go_to(game.played());
    if (foul) throw IllegalTurn(in_quotes(begun) + " is illegal: " + to_string(*foul));
    if (!may_act) return std::vector<std::string>();
    std::vector actions = actions_on(board, game.standing().color_to_move());
    if (!so_far.actions.empty()) return actions;
    if (game.settings().passing != Passing::Forbidden) actions.emplace_back("pass");
    if (game.standing().may_swap(game.settings())) actions.emplace_back("swap");
    return actions;
  });
}

std::string Game::actions_of(const std::string& turn, const Progress& progress) const {
  return guarded(
      [&] { return to_string(parse_gestures(state_->game, turn, context_of(progress))); });
}

Table Game::targets(const Progress& progress) const {
  return guarded([&] {
    if (state_->game.standing().result) throw BadInput("the game is over");
    const StrikeField field(state_->game);
    context_of(progress).report(0.5);
    return vector_of(hinted_strikes(field), [](const Strike& strike) {
      return facts_of(commands::object_with({{"x", strike.place.x},
                                             {"y", strike.place.y},
                                             {"actions", strike.most_actions},
                                             {"gain", strike.gain}}));
    });
  });
}

void Game::play(const std::string& turn, const Progress& progress) {
  guarded([&] {
    const WorkContext context = context_of(progress);
    // Only the stepping moves the share that is shown, so that it never goes back.
    play_reporting(state_->game, parse_gestures(state_->game, turn, context.part(0, 0)), context);
  });
}

void Game::undo() {
  golad::Game& game = state_->game;
  if (game.played() == 0) throw IllegalTurn("there is no turn to take back");
  guarded([&] { game.go_to(game.played() - 1); });
  game.forget_undone_turns();
}

Advice Game::think(const Options& options, const Progress& progress) const {
  return guarded([&] {
    const golad::Game& game = state_->game;
    if (game.standing().result) throw BadInput("the game is over");
    ai::ThinkRequest request{.seed = game.settings().seed + game.played(),
                             .threads = hardware_threads()};
    commands::OptionTable table;
    add_thinking_options(table, request);
    table.add("seconds", "S", "How long to think", [&](const std::string& text) {
      request.seconds = parse_real(text).value_or(0);
      if (request.seconds <= 0) throw BadInput("expected a number above 0");
    });
    table.read(options);

    const ai::Situation situation = ai::situation_of(game);
    const double expected = request.seconds > 0 ? request.seconds : ai::seconds_for_turn(situation);
    ai::TurnAdvice advice;
    const auto job = [&](const WorkContext& context) {
      request.context = context;
      advice = ai::think(situation, request);
    };
    run_stoppable(progress, job, expected);
    return Advice{to_string(advice.turn),
                  {advice.chances.begin(), advice.chances.begin() + game.settings().players}};
  });
}

Table Game::solve(const Progress& progress) const {
  std::optional<solver::RatedTurns> advice;
  const auto job = [&](const WorkContext& context) {
    advice = state_->solver.advise(solver::Snapshot(state_->game), context);
  };
  guarded([&] { run_stoppable(progress, job); });
  Table table;
  for (const auto& [turn, score] : advice->turns) {
    const std::string move = to_string(turn);
    table.push_back(facts_of(object_with(commands::document_of(move, score),
                                         {{"turn", move}, {"caveat", advice->caveat}})));
  }
  return table;
}

std::string Game::record() const {
  return guarded([&] { return to_string(record_of(state_->game)); });
}

void Game::save(const std::filesystem::path& file) const {
  guarded([&] { save_game(file, state_->game); });
}

Facts Game::film(const std::filesystem::path& file, const Options& options,
                 const Progress& progress) const {
  return facts_of(commands::document_of(guarded([&] {
    FilmOptions film;
    read_options(options, film);
    return save_film(file, record_of(state_->game), state_->load, film, context_of(progress));
  })));
}

std::string Game::picture(int side) const {
  const Position& position = state_->game.position();
  return guarded([&] {
    const auto draw = [&](std::int64_t block) {
      return draw_region(position.stepper(), position.bounds(), block, kStandardPalette);
    };
    return png_of(draw, position.bounds().size(), state_->game.settings().automaton, side);
  });
}

}  // namespace golad::v1
