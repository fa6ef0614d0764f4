#include "viewer/game/state/ai_threads.h"

#include <random>
#include <utility>

#include "core/platform/parallel.h"

namespace golad::viewer {
namespace {

ai::ThinkRequest request_for(const ai::Situation& situation, std::optional<Level> level,
                             const WorkContext& context) {
  ai::ThinkRequest request;
  request.level = level.value_or(Level::Master);
  if (level) ai::limit_by_rank(request, situation);
  request.seed = std::random_device()();
  // One core stays free for the window.
  request.threads = std::max(1, hardware_threads() - 1);
  request.context = context;
  return request;
}

}  // namespace

void AiThreads::forget_turn() {
  turn_stop_.renew();
  asked_ = {};
  move.reset();
  hint.reset();
  places.clear();
  ratings.reset();
}

void AiThreads::forget_review() {
  review_stop_.renew();
  reviewing_ = false;
  review.reset();
}

void AiThreads::ask(WorkerThread& worker, const JobStop& stop,
                    std::function<Search(const Game&)> prepare, Inbox::Job give_up) {
  const std::stop_token token = stop.token();
  const auto attempt = [=, this, give_up = std::move(give_up)](const auto& step) {
    try {
      if (!token.stop_requested()) step();
    } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): nobody wants the answer now
    } catch (const std::exception&) {
      inbox_.post(token, give_up);
      throw;
    }
  };
  thread_.consult([=, this, &worker, prepare = std::move(prepare)](const Game& game) {
    attempt([&] {
      worker.post([=, this, search = prepare(game)] {
        attempt([&] { inbox_.post(token, search(WorkContext().stopped_by(token))); });
      });
    });
  });
}

void AiThreads::ask_chances() {
  if (std::exchange(asked_.chances, true)) return;
  const auto prepare = [this](const Game& game) -> Search {
    return [this, situation = ai::situation_of(game)](const WorkContext& context) {
      return [this, found = ai::evaluate(situation, context)] { chances = found; };
    };
  };
  // These are asked for in every frame, so they wait for the next turn.
  ask(chances_worker_, turn_stop_, prepare, [this] { chances.reset(); });
}

void AiThreads::ask_turn(std::optional<Level> level, std::function<void(ChosenTurn)> use,
                         Inbox::Job give_up) {
  const auto prepare = [this, level, use = std::move(use)](const Game& game) -> Search {
    std::optional<solver::Snapshot> solvable;
    if (level.value_or(Level::Master) == Level::Master && game.staged().empty() &&
        !solver::why_not_solvable(game.settings())) {
      solvable.emplace(game);
    }
    return [=, this, situation = ai::situation_of(game),
            staged = game.staged()](const WorkContext& context) {
      const std::optional exact = solvable ? solver_.advise(*solvable, context) : std::nullopt;
      ai::TurnAdvice advice = exact && !exact->turns.empty()
                                  ? ai::TurnAdvice{exact->turns.front().turn}
                                  : ai::think(situation, request_for(situation, level, context));
      advice.turn.actions.insert(advice.turn.actions.begin(), staged.begin(), staged.end());
      return [use, found = ChosenTurn{situation.standing, advice.turn, advice.places,
                                      advice.strikes}] { use(found); };
    };
  };
  ask(turn_worker_, turn_stop_, prepare, std::move(give_up));
}

void AiThreads::ask_move(Level level, Inbox::Job give_up) {
  if (std::exchange(asked_.move, true)) return;
  const auto use = [this](ChosenTurn found) { move = std::move(found); };
  ask_turn(level, use, [this, give_up = std::move(give_up)] {
    asked_.move = false;
    give_up();
  });
}

void AiThreads::ask_hint() {
  if (std::exchange(asked_.hint, true)) return;
  const auto use = [this](ChosenTurn found) {
    hint = std::move(found.turn);
    places = std::move(found.places);
    hint_strikes = std::move(found.strikes);
    asked_.hint = false;
  };
  ask_turn(std::nullopt, use, [this] { asked_.hint = false; });
}

void AiThreads::ask_ratings(Inbox::Job give_up) {
  if (std::exchange(asked_.ratings, true)) return;
  const auto prepare = [this](const Game& game) -> Search {
    return [this, snapshot = solver::Snapshot(game)](const WorkContext& context) {
      return [this, found = solver_.advise(snapshot, context)] { ratings = found; };
    };
  };
  ask(turn_worker_, turn_stop_, prepare, [this, give_up = std::move(give_up)] {
    asked_.ratings = false;
    give_up();
  });
}

void AiThreads::ask_review() {
  if (review || std::exchange(reviewing_, true)) return;
  review_done_ = 0;
  const auto prepare = [this](const Game& game) -> Search {
    return [this, record = record_of(game)](const WorkContext& context) {
      const WorkContext shown([this](double done) {
        review_done_ = done;
        inbox_.wake();
      });
      return [this, found = ai::review(record,
                                       shown.stopped_when([&] { return context.is_stopped(); }))] {
        review = found;
        reviewing_ = false;
      };
    };
  };
  ask(review_worker_, review_stop_, prepare, [this] { reviewing_ = false; });
}

std::optional<double> AiThreads::review_progress() const {
  return reviewing_ ? std::optional<double>(review_done_) : std::nullopt;
}

bool AiThreads::at_rest() const {
  return turn_worker_.at_rest() && chances_worker_.at_rest() && review_worker_.at_rest();
}

}  // namespace golad::viewer
