#pragma once

#include <optional>

#include "core/game/game.h"
#include "core/platform/clock.h"

namespace golad {

/// What an umpire knows of a game. It shares nothing that the `Game` changes.
struct GameStatus {
  Settings settings;
  Standing standing;
  std::size_t played = 0;
  /// The turns after the played ones, which can be redone.
  std::size_t undone = 0;
  /// Whether the player to move has started on a turn here.
  bool is_turn_begun = false;
};

[[nodiscard]] GameStatus status_of(const Game& game);

/// Decides who acts, what time they are charged, and where undo leads. It never touches the board,
/// so the clock keeps time while a turn is being stepped on another thread.
class Umpire {
 public:
  explicit Umpire(ReadClock clock = steady_seconds) : clock_(std::move(clock)), since_(clock_()) {}

  /// Takes in any change to the game. The time spent on its last turn is kept while earlier ones
  /// are looked at.
  void follow(const GameStatus& status);
  /// For a front end that sees only whole turns: follows `game`, and times a turn there from now.
  void begin_turn(const Game& game);

  // Seats.
  /// Nothing if a person is to move, or the game is over.
  [[nodiscard]] std::optional<Level> ai_to_move() const;
  [[nodiscard]] static bool is_ai_to_move(const Game& game);
  /// Whether the AI waits to be told to play on: it was paused, or later turns have been undone.
  [[nodiscard]] bool is_ai_held() const { return is_ai_paused_ || status_.undone > 0; }
  [[nodiscard]] bool is_ai_due() const { return ai_to_move() && !is_ai_held(); }
  void pause_ai(bool is_paused);

  // Clocks.
  /// For as long as the player to move is kept from the board.
  void stop_clock(bool is_stopped);
  /// After a turn has been made, so that none of its time goes to the next. A game that is resumed
  /// starts from the `milliseconds_on_last_turn` that it was left with.
  void restart_clock(std::int64_t milliseconds = 0);
  /// What the turn after the last has taken so far, even while an earlier one is looked at.
  [[nodiscard]] std::int64_t milliseconds_on_last_turn() const;
  [[nodiscard]] bool is_clock_running() const;
  /// On this turn, up to what its player had left.
  [[nodiscard]] std::int64_t milliseconds_spent() const;
  [[nodiscard]] std::int64_t milliseconds_left(int player) const;
  /// The timeout to play, once, when the running clock has run out.
  [[nodiscard]] std::optional<Turn> call_time();
  /// `turn` with the time that it took, or a timeout if it came too late.
  [[nodiscard]] Turn timed(Turn turn) const;

  // Undo. Each gives the turns to go to, if there are any, and passes over the AI's if a person
  // plays.
  [[nodiscard]] static std::optional<std::size_t> played_after_undo(const Game& game);
  [[nodiscard]] static std::optional<std::size_t> played_after_redo(const Game& game);

 private:
  [[nodiscard]] std::int64_t milliseconds_allowed() const;
  [[nodiscard]] std::int64_t milliseconds_taken() const;
  /// Comes before anything that may start or stop the clock.
  void count_time();

  ReadClock clock_;
  GameStatus status_;
  bool is_ai_paused_ = false;
  bool is_clock_stopped_ = false;
  bool has_called_time_ = false;
  /// The moment up to which time has been counted.
  double since_;
  double seconds_on_this_turn_ = 0;
  double seconds_on_last_turn_ = 0;
};

}  // namespace golad
