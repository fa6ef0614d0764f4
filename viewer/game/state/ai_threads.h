#pragma once

#include "core/ai/ai.h"
#include "core/solver/perfect_player.h"
#include "viewer/game/state/game_thread.h"

namespace golad::viewer {

/// Puts questions about the game to the AI and the solver, on threads of their own. Answers turn up
/// in its fields when the inbox is delivered.
class AiThreads {
 public:
  /// A whole turn, and the moment that it is for.
  struct ChosenTurn {
    Standing standing;
    Turn turn;
    std::vector<Point> places{};
    std::vector<Strike> strikes{};
  };

  AiThreads(GameThread& thread, Inbox& inbox) : thread_(thread), inbox_(inbox) {}

  /// Drops all questions about the turn, and their answers.
  void forget_turn();
  void forget_review();

  // Each does nothing if it has been asked already, except for a hint that has been given. One
  // that fails is reported and can be asked again, and `give_up` then goes to the inbox.
  void ask_chances();
  /// On a board that can be solved, a master plays perfectly.
  void ask_move(Level level, Inbox::Job give_up);
  void ask_hint();
  void ask_ratings(Inbox::Job give_up);
  void ask_review();

  using Search = std::function<Inbox::Job(const WorkContext&)>;
  /// Any other question about the turn, as for `ask`. Its answer is dropped if the turn changes.
  void ask_about_turn(std::function<Search(const Game&)> prepare, Inbox::Job give_up) {
    ask(turn_worker_, turn_stop_, std::move(prepare), std::move(give_up));
  }

  [[nodiscard]] bool seeks_hint() const { return asked_.hint; }
  /// How far it is, while one is being made.
  [[nodiscard]] std::optional<double> review_progress() const;
  [[nodiscard]] bool at_rest() const;

  /// These stay from the turn before until there are new ones.
  std::optional<ai::Chances> chances;
  std::optional<ChosenTurn> move;
  /// With the actions that were staged when it was asked for.
  std::optional<Turn> hint;
  /// The strikes that the hint adds.
  std::vector<Strike> hint_strikes;
  /// The hint's good places for a seed. They stay when it is taken.
  std::vector<Point> places;
  std::optional<solver::RatedTurns> ratings;
  std::optional<ai::Review> review;

 private:
  struct Asked {
    bool chances = false;
    bool move = false;
    bool hint = false;
    bool ratings = false;
  };
  /// `prepare` takes what it needs of the game on the game's thread, and gives what `worker` is to
  /// do, which gives what the window's thread is to do with the answer. If either of the first two
  /// throws, the window's thread does `give_up` instead.
  void ask(WorkerThread& worker, const JobStop& stop, std::function<Search(const Game&)> prepare,
           Inbox::Job give_up);
  /// With no level it is a hint, for which master thinks as long as is usual.
  void ask_turn(std::optional<Level> level, std::function<void(ChosenTurn)> use,
                Inbox::Job give_up);

  GameThread& thread_;
  Inbox& inbox_;
  Asked asked_;
  bool reviewing_ = false;
  std::atomic<double> review_done_ = 0;
  /// Only `turn_worker_` uses it.
  solver::PerfectPlayer solver_;

  WorkerThread turn_worker_{inbox_};
  WorkerThread chances_worker_{inbox_};
  WorkerThread review_worker_{inbox_};
  JobStop turn_stop_;
  JobStop review_stop_;
};

}  // namespace golad::viewer
