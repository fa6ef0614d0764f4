#include "viewer/game/state/advisor.h"

#include <random>
#include <utility>

#include "core/platform/parallel.h"

namespace golad::viewer {
namespace {

void renew(std::stop_source& stop) { std::exchange(stop, {}).request_stop(); }

ai::Request request_for(const ai::Situation& situation, Level level, const std::stop_token& stop) {
  ai::Request request;
  request.level = level;
  request.seconds = ai::seconds_for_turn(situation);
  request.seed = std::random_device()();
  // One core stays free for the window.
  request.threads = std::max(1, hardware_threads() - 1);
  request.stop = stop;
  return request;
}

}  // namespace

Advisor::~Advisor() {
  turn_stop_.request_stop();
  review_stop_.request_stop();
}

void Advisor::forget_turn() {
  renew(turn_stop_);
  asked_ = {};
  move.reset();
  hint.reset();
  places.clear();
  ratings.reset();
}

void Advisor::forget_review() {
  renew(review_stop_);
  reviewing_ = false;
  review.reset();
}

void Advisor::ask(Worker& worker, const std::stop_source& stop,
                  std::function<Thought(const Game&)> prepare, Inbox::Job give_up) {
  const std::stop_token token = stop.get_token();
  const auto answer = [this, token](Inbox::Job use) {
    inbox_.post([token, use = std::move(use)] {
      if (!token.stop_requested()) use();
    });
  };
  const auto attempt = [=, give_up = std::move(give_up)](const auto& step) {
    try {
      if (!token.stop_requested()) step();
    } catch (const std::exception&) {
      answer(give_up);
      throw;
    }
  };
  thread_.consult([=, &worker, prepare = std::move(prepare)](const Game& game) {
    attempt([&] {
      worker.post([=, thought = prepare(game)] { attempt([&] { answer(thought(token)); }); });
    });
  });
}

void Advisor::ask_chances() {
  if (std::exchange(asked_.chances, true)) return;
  const auto prepare = [this](const Game& game) -> Thought {
    return [this, situation = ai::situation_of(game)](const std::stop_token& stop) {
      return [this, found = ai::evaluate(situation, stop)] { chances = found; };
    };
  };
  // These are asked for in every frame, so they wait for the next turn.
  ask(judge_, turn_stop_, prepare, [this] { chances.reset(); });
}

void Advisor::ask_turn(Level level, std::function<void(Move)> use, Inbox::Job give_up) {
  const auto prepare = [this, level, use = std::move(use)](const Game& game) -> Thought {
    std::optional<solver::Snapshot> solvable;
    if (level == Level::Master && game.staged().empty() &&
        !solver::why_not_solvable(game.settings())) {
      solvable.emplace(game);
    }
    return [=, this, situation = ai::situation_of(game),
            staged = game.staged()](const std::stop_token& stop) {
      const std::optional exact = solvable ? solver_.advise(*solvable, stop) : std::nullopt;
      ai::Advice advice = exact && !exact->turns.empty()
                              ? ai::Advice{exact->turns.front().turn}
                              : ai::think(situation, request_for(situation, level, stop));
      advice.turn.actions.insert(advice.turn.actions.begin(), staged.begin(), staged.end());
      return [use, found = Move{situation.standing, advice.turn, advice.places}] { use(found); };
    };
  };
  ask(thinker_, turn_stop_, prepare, std::move(give_up));
}

void Advisor::ask_move(Level level, Inbox::Job give_up) {
  if (std::exchange(asked_.move, true)) return;
  const auto use = [this](Move found) { move = std::move(found); };
  ask_turn(level, use, [this, give_up = std::move(give_up)] {
    asked_.move = false;
    give_up();
  });
}

void Advisor::ask_hint() {
  if (std::exchange(asked_.hint, true)) return;
  const auto use = [this](Move found) {
    hint = std::move(found.turn);
    places = std::move(found.places);
    asked_.hint = false;
  };
  ask_turn(Level::Master, use, [this] { asked_.hint = false; });
}

void Advisor::ask_ratings(Inbox::Job give_up) {
  if (std::exchange(asked_.ratings, true)) return;
  const auto prepare = [this](const Game& game) -> Thought {
    return [this, snapshot = solver::Snapshot(game)](const std::stop_token& stop) {
      return [this, found = solver_.advise(snapshot, stop)] { ratings = found; };
    };
  };
  ask(thinker_, turn_stop_, prepare, [this, give_up = std::move(give_up)] {
    asked_.ratings = false;
    give_up();
  });
}

void Advisor::ask_review() {
  if (review || std::exchange(reviewing_, true)) return;
  review_done_ = 0;
  const auto prepare = [this](const Game& game) -> Thought {
    return [this, record = record_of(game)](const std::stop_token& stop) {
      const auto report = [this](double done) {
        review_done_ = done;
        inbox_.wake();
      };
      return [this, found = ai::review(record, report, stop)] {
        review = found;
        reviewing_ = false;
      };
    };
  };
  ask(reviewer_, review_stop_, prepare, [this] { reviewing_ = false; });
}

std::optional<double> Advisor::review_progress() const {
  return reviewing_ ? std::optional<double>(review_done_) : std::nullopt;
}

bool Advisor::at_rest() const {
  return thinker_.at_rest() && judge_.at_rest() && reviewer_.at_rest();
}

}  // namespace golad::viewer
