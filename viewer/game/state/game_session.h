#pragma once

#include "core/rating/progress.h"
#include "viewer/game/state/ai_threads.h"

namespace golad::viewer {

class GameModel;

/// How the open game is played: who makes its turns, who keeps its time, and what follows its end.
/// The kinds are `LocalSession`, `LessonSession` and `OnlineSession`. Unless a kind says otherwise,
/// people and the AI play at this window. The umpire is here and not on the game's thread, so that
/// the clock runs during a long turn.
class GameSession {
 public:
  explicit GameSession(GameModel& model) : model_(model) {}
  virtual ~GameSession() = default;

  /// Whether a game that has just opened is this session's.
  [[nodiscard]] virtual bool owns(const GameSnapshot& game) const = 0;
  // Once a frame: `poll` before the model takes its new snapshot, and `update` after.
  virtual void poll(bool /*animates*/) {}
  virtual void update(const GameSnapshot& before, bool on_screen);

  /// In the AI's turn, this pauses the AI or has it play on.
  virtual void end_turn();
  virtual void swap_sides() { play_at_once(Turn::Kind::Swap); }
  virtual void resign() { play_at_once(Turn::Kind::Resign); }
  /// Takes back the last gesture, or else the last turn.
  virtual void undo();
  virtual void play_again() = 0;
  /// The hint turns up in the model's `AiThreads`.
  virtual void ask_hint();

  /// Whether a server makes the turns.
  [[nodiscard]] virtual bool is_live() const { return false; }
  /// Practice cannot be resigned, is not listed in the library, and has no advice from the AI.
  [[nodiscard]] virtual bool is_practice() const { return false; }
  [[nodiscard]] virtual bool allows_advice() const { return !is_practice(); }
  /// Whether it asks for `Sound::Right` and `Sound::Wrong`, in place of those for a turn and an
  /// end.
  [[nodiscard]] virtual bool gives_verdicts() const { return false; }
  [[nodiscard]] virtual bool gives_hints() const { return allows_advice(); }
  /// Whether the AI of this window plays the seats that are set to it.
  [[nodiscard]] virtual bool runs_ai() const { return !is_live(); }
  /// The turns that were played before the person came to the game, and cannot be undone.
  [[nodiscard]] virtual std::size_t given_turns() const { return 0; }
  /// Nothing if nobody here can resign.
  [[nodiscard]] virtual std::optional<int> player_to_resign() const;
  [[nodiscard]] bool is_ai_to_move() const { return runs_ai() && umpire_.ai_to_move(); }
  [[nodiscard]] bool is_ai_held() const { return umpire_.is_ai_held(); }
  [[nodiscard]] virtual std::int64_t milliseconds_left(int player) const {
    return umpire_.milliseconds_left(player);
  }
  /// What the turn after the last has taken, by a clock that is kept here.
  [[nodiscard]] std::int64_t milliseconds_on_last_turn() const {
    return is_live() ? 0 : umpire_.milliseconds_on_last_turn();
  }
  /// "Ann v Bob", if the players have names.
  [[nodiscard]] virtual std::string players() const { return game().notes.players; }
  /// Whether the board shows an earlier turn of a game that has ended, or a variation of it.
  [[nodiscard]] bool is_analysis() const {
    return !is_practice() && game().has_ended && (game().undone > 0 || game().variation_start);
  }
  /// Whether it shows an earlier turn of a game that goes on.
  [[nodiscard]] bool looks_back() const {
    return !is_practice() && !game().has_ended && game().undone > 0;
  }
  /// Why the person here must wait for others, or nothing.
  [[nodiscard]] virtual std::string reason_to_wait() const { return ""; }
  [[nodiscard]] virtual std::string warning() const { return game().complaint; }
  /// Whether time alone will change something.
  [[nodiscard]] virtual bool is_ticking() const { return umpire_.is_clock_running() || ai_is_due_; }
  [[nodiscard]] virtual bool awaits_answer() const { return false; }

 protected:
  [[nodiscard]] const GameSnapshot& game() const;
  /// Gives any thread a way to post jobs to the inbox, which drops them if the session has ended.
  [[nodiscard]] std::function<void(Inbox::Job)> poster();

  GameModel& model_;

 private:
  void play_at_once(Turn::Kind kind);
  void run_ai();
  void play_for_ai(AiThreads::ChosenTurn move);

  Umpire umpire_;
  bool ai_is_due_ = false;
  /// The time since the AI's move has been marked on a board at rest.
  Stopwatch move_shown_;
  JobStop end_stop_;
};

/// A game that is saved on this machine. Each one that opens gets a new session.
class LocalSession final : public GameSession {
 public:
  using GameSession::GameSession;

  [[nodiscard]] bool owns(const GameSnapshot& /*game*/) const override { return false; }
  /// Also counts the result of a rated game.
  void update(const GameSnapshot& before, bool on_screen) override;
  /// Starts a game with the same settings, and a new start if that was a random one.
  void play_again() override { play_anew(game().settings); }
  void ask_hint() override;

  /// Null unless this game has counted for the player's rating.
  [[nodiscard]] const rating::RatingHistory::Entry* rated_result() const;
  /// After a rated game: the rank that would give an even one, unless that is the one just played.
  [[nodiscard]] std::optional<Level> next_rank() const;
  void play_next_rank();

 private:
  void play_anew(Settings settings);
};

}  // namespace golad::viewer
