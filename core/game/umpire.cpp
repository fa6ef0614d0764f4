#include "core/game/umpire.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace golad {
namespace {

std::optional<Level> ai_of_mover(const Settings& settings, const Standing& standing) {
  return standing.result ? std::nullopt : settings.ai[standing.mover];
}

bool is_passed_over(const Game& game, std::size_t played) {
  return game.settings().has_person() && played > 0 && played < game.turns().size() &&
         ai_of_mover(game.settings(), game.standing_after(played));
}

}  // namespace

GameStatus status_of(const Game& game) {
  return {.settings = game.settings(),
          .standing = game.standing(),
          .played = game.played(),
          .undone = game.turns().size() - game.played(),
          .is_turn_begun = !game.staged().empty()};
}

void Umpire::follow(const GameStatus& status) {
  count_time();
  if (status.played + status.undone != status_.played + status_.undone) {
    seconds_on_last_turn_ = 0;
  } else if (status_.undone == 0) {
    seconds_on_last_turn_ = seconds_on_this_turn_;
  }
  if (status.played != status_.played) {
    seconds_on_this_turn_ = status.undone == 0 ? seconds_on_last_turn_ : 0;
    has_called_time_ = false;
  }
  status_ = status;
}

void Umpire::begin_turn(const Game& game) {
  status_ = status_of(game);
  status_.is_turn_begun = true;
  restart_clock();
}

std::optional<Level> Umpire::ai_to_move() const {
  return ai_of_mover(status_.settings, status_.standing);
}

bool Umpire::is_ai_to_move(const Game& game) {
  return ai_of_mover(game.settings(), game.standing()).has_value();
}

void Umpire::pause_ai(bool is_paused) {
  count_time();
  is_ai_paused_ = is_paused;
}

void Umpire::stop_clock(bool is_stopped) {
  count_time();
  is_clock_stopped_ = is_stopped;
}

std::int64_t Umpire::milliseconds_on_last_turn() const {
  return status_.undone == 0 ? milliseconds_spent() : std::llround(1000 * seconds_on_last_turn_);
}

void Umpire::restart_clock(std::int64_t milliseconds) {
  since_ = clock_();
  seconds_on_last_turn_ = static_cast<double>(milliseconds) / 1000;
  seconds_on_this_turn_ = status_.undone == 0 ? seconds_on_last_turn_ : 0;
  has_called_time_ = false;
}

bool Umpire::is_clock_running() const {
  // Looking back over the game is free, until a player starts on another turn there.
  const bool is_at_play = status_.undone == 0 || status_.is_turn_begun;
  return status_.settings.clock_seconds > 0 && !status_.standing.result && is_at_play &&
         !is_clock_stopped_ && !(is_ai_paused_ && ai_to_move());
}

void Umpire::count_time() {
  const double before = std::exchange(since_, clock_());
  if (is_clock_running()) seconds_on_this_turn_ += since_ - before;
}

std::int64_t Umpire::milliseconds_allowed() const {
  return status_.standing.seats[status_.standing.mover].milliseconds_left;
}

std::int64_t Umpire::milliseconds_taken() const {
  const double uncounted = is_clock_running() ? clock_() - since_ : 0;
  return static_cast<std::int64_t>(1000 * (seconds_on_this_turn_ + uncounted));
}

std::int64_t Umpire::milliseconds_spent() const {
  return std::min(milliseconds_taken(), milliseconds_allowed());
}

std::int64_t Umpire::milliseconds_left(int player) const {
  return status_.standing.seats[player].milliseconds_left -
         (player == status_.standing.mover ? milliseconds_spent() : 0);
}

std::optional<Turn> Umpire::call_time() {
  if (!is_clock_running() || milliseconds_taken() < milliseconds_allowed() ||
      std::exchange(has_called_time_, true))
    return std::nullopt;
  return Turn{Turn::Kind::Timeout, {}, {}, milliseconds_allowed()};
}

Turn Umpire::timed(Turn turn) const {
  turn.milliseconds = milliseconds_taken();
  if (turn.milliseconds <= milliseconds_allowed()) return turn;
  return {Turn::Kind::Timeout, {}, {}, turn.milliseconds};
}

std::optional<std::size_t> Umpire::played_after_undo(const Game& game) {
  if (game.played() == 0) return std::nullopt;
  std::size_t played = game.played() - 1;
  while (is_passed_over(game, played)) --played;
  return played;
}

std::optional<std::size_t> Umpire::played_after_redo(const Game& game) {
  if (game.played() == game.turns().size()) return std::nullopt;
  std::size_t played = game.played() + 1;
  while (is_passed_over(game, played)) ++played;
  return played;
}

}  // namespace golad
