#include "core/game/game.h"

#include <cassert>
#include <utility>

#include "core/io/text.h"
#include "core/platform/memory.h"

namespace golad {
namespace {

using enum Foul::Kind;

constexpr std::size_t kMostKeyframes = 4096;
/// About twice what a turn takes in a game and its record together.
constexpr double kBytesPerTurn = 1024;

auto key_of(const Standing& standing) {
  std::array<std::uint64_t, 2 + kMaxColors> key{standing.checksum,
                                                static_cast<std::uint64_t>(standing.mover)};
  for (int player = 0; player < kMaxColors; ++player)
    key[2 + player] = standing.seats[player].banked;
  return key;
}

}  // namespace

std::string to_string(const Foul& foul) {
  const std::string cell = "cell " + to_string(foul.cell);
  switch (foul.kind) {
    case GameOver:
      return "the game is over";
    case NoActionsLeft:
      return "there are no actions left this turn";
    case OffBoard:
      return cell + " is off the board";
    case NotLive:
      return cell + " is already dead";
    case NotDead:
      return cell + " is live, and a birth needs a dead one";
    case NotOwn:
      return cell + " is not one of your own, so it cannot pay for a birth";
    case SameSacrifice:
      return "a birth costs two different cells, not " + cell + " twice";
    case MustAct:
      return "passing is not allowed in this game";
    case AlreadyOut:
      return "that player is not in the game";
    case OutOfTime:
      return "it took longer than the clock had left";
    case NoSwap:
      return "a swap needs the swap rule, and can only be the second turn of a game";
    case TooManyTurns:
      return "memory holds a game of at most " + with_commas(most_turns()) + " turns";
  }
  return {};
}

std::size_t most_turns() { return static_cast<std::size_t>(memory_limit() / kBytesPerTurn); }

Game::Game(Settings settings, const LoadStepper& load)
    : settings_(std::move(settings)), position_(settings_, load) {
  Standing& opening = line_.standings.emplace_back(Standing::opening(settings_));
  opening.population = position_.population();
  opening.checksum = checksum(position_.stepper());
  ++line_.occurrences[key_of(opening)];
  keep_keyframe();
}

std::int64_t Game::actions_left() const {
  return standing().result ? 0 : standing().actions_held(settings_) - std::ssize(staged_);
}

std::optional<Foul> Game::check(const Action& action) const {
  if (standing().result) return Foul{GameOver, {}};
  if (actions_left() == 0) return Foul{NoActionsLeft, {}};
  for (const Point cell : action.cells()) {
    if (!position_.bounds().contains(cell)) return Foul{OffBoard, cell};
  }
  const bool target_is_dead = position_.at(action.target) == Cell::Dead;
  if (!action.sacrifices) {
    return target_is_dead ? std::optional(Foul{NotLive, action.target}) : std::nullopt;
  }
  if (!target_is_dead) return Foul{NotDead, action.target};
  for (const Point cell : *action.sacrifices) {
    if (position_.at(cell) != standing().color_to_move()) return Foul{NotOwn, cell};
  }
  const auto [first, second] = *action.sacrifices;
  return first == second ? std::optional(Foul{SameSacrifice, first}) : std::nullopt;
}

Cell Game::apply(const Action& action, Cell color) {
  if (!action.sacrifices) return position_.set(action.target, Cell::Dead);
  for (const Point cell : *action.sacrifices) position_.set(cell, Cell::Dead);
  return position_.set(action.target, color);
}

std::optional<Foul> Game::stage(const Action& action) {
  if (const auto foul = check(action)) return foul;
  staged_targets_.push_back(apply(action, standing().color_to_move()));
  staged_.push_back(action);
  return std::nullopt;
}

void Game::unstage_from(std::size_t index) {
  for (; staged_.size() > index; staged_.pop_back(), staged_targets_.pop_back()) {
    const Action& action = staged_.back();
    position_.set(action.target, staged_targets_.back());
    if (!action.sacrifices) continue;
    for (const Point cell : *action.sacrifices) position_.set(cell, standing().color_to_move());
  }
}

void Game::unstage(std::size_t index) {
  assert(index < staged_.size() && "no such action is staged");
  const std::vector later(staged_.begin() + static_cast<std::ptrdiff_t>(index) + 1, staged_.end());
  unstage_from(index);
  for (const Action& action : later) static_cast<void>(stage(action));
}

bool Game::is_late(std::int64_t milliseconds) const {
  return settings_.clock_seconds > 0 &&
         milliseconds > standing().seats[standing().mover].milliseconds_left;
}

std::optional<Foul> Game::end_turn(std::int64_t milliseconds) {
  if (standing().result) return Foul{GameOver, {}};
  if (played_ == most_turns()) return Foul{TooManyTurns, {}};
  if (staged_.empty() && settings_.passing == Passing::Forbidden) return Foul{MustAct, {}};
  if (is_late(milliseconds)) return Foul{OutOfTime, {}};
  position_.step(settings_.generations_per_turn, advance_);
  staged_targets_.clear();
  finish({Turn::Kind::Play, std::exchange(staged_, {}), {}, milliseconds});
  return std::nullopt;
}

std::optional<Foul> Game::play(const Turn& turn) {
  unstage_from(0);
  if (standing().result) return Foul{GameOver, {}};
  if (played_ == most_turns()) return Foul{TooManyTurns, {}};
  if (turn.kind == Turn::Kind::Swap) {
    if (!standing().may_swap(settings_)) return Foul{NoSwap, {}};
    if (is_late(turn.milliseconds)) return Foul{OutOfTime, {}};
    position_.swap_colors();
  }
  if (turn.kind != Turn::Kind::Play) {
    if (turn.player && standing().seats[*turn.player].out) return Foul{AlreadyOut, {}};
    finish(turn);
    return std::nullopt;
  }
  std::optional<Foul> foul;
  for (auto action = turn.actions.begin(); !foul && action != turn.actions.end(); ++action) {
    foul = stage(*action);
  }
  if (!foul) foul = end_turn(turn.milliseconds);
  if (foul) unstage_from(0);
  return foul;
}

void Game::finish(Turn turn) {
  Standing next = standing().after(turn, position_.population(), settings_);
  if (next.awaits_final_generations(settings_)) {
    position_.step(settings_.final_generations, advance_);
    next = next.after_final_generations(position_.population(), settings_);
  }
  if (played_ < line_.turns.size() && to_string(turn) == to_string(line_.turns[played_])) {
    ++played_;
    return;
  }
  forget_undone_turns();
  next.checksum = checksum(position_.stepper());
  const bool repeated = ++line_.occurrences[key_of(next)] >= kOccurrencesForDraw;
  if (repeated && settings_.repetition_draws && !next.result) {
    next.result = Result{std::nullopt, Result::Reason::Repetition};
  }
  line_.turns.push_back(std::move(turn));
  line_.standings.push_back(next);
  ++played_;
  keep_keyframe();
}

void Game::forget_undone_turns() {
  if (is_protected_ && !set_aside_ && played_ < line_.turns.size()) set_aside_ = {line_, played_};
  for (; line_.turns.size() > played_; line_.turns.pop_back(), line_.standings.pop_back()) {
    --line_.occurrences[key_of(line_.standings.back())];
  }
  line_.keyframes.resize(played_ / line_.keyframe_gap + 1);
}

void Game::keep_keyframe() {
  if (played_ % line_.keyframe_gap != 0) return;
  const Board& board = *line_.keyframes.emplace_back(
      std::make_shared<const Board>(position_.read(position_.bounds())));
  const double bytes =
      8 * Size{board.pitch(), board.height()}.cells() * static_cast<double>(line_.keyframes.size());
  if (line_.keyframes.size() <= 2 ||
      (bytes <= keyframe_bytes_ && line_.keyframes.size() <= kMostKeyframes))
    return;
  for (std::size_t kept = 1; 2 * kept < line_.keyframes.size(); ++kept) {
    line_.keyframes[kept] = std::move(line_.keyframes[2 * kept]);
  }
  line_.keyframes.resize((line_.keyframes.size() + 1) / 2);
  line_.keyframe_gap *= 2;
}

void Game::go_to(std::size_t played) {
  assert(played <= line_.turns.size() && "that turn has not been played");
  if (set_aside_ && played < played_ && played <= set_aside_->shared_turns) leave_variation();
  travel_to(played);
}

void Game::travel_to(std::size_t played) {
  unstage_from(0);
  const std::size_t keyframe = played / line_.keyframe_gap;
  if (played < played_ || keyframe * line_.keyframe_gap > played_) {
    position_.restore(*line_.keyframes[keyframe]);
    played_ = keyframe * line_.keyframe_gap;
  }
  for (; played_ < played; ++played_) {
    const Turn& turn = line_.turns[played_];
    if (turn.kind == Turn::Kind::Swap) position_.swap_colors();
    for (const Action& action : turn.actions) apply(action, standing().color_to_move());
    position_.step(standing_after(played_ + 1).generation - standing().generation);
  }
}

std::optional<std::size_t> Game::variation_start() const {
  return set_aside_ ? std::optional(set_aside_->shared_turns) : std::nullopt;
}

void Game::leave_variation() {
  if (!set_aside_) return;
  travel_to(set_aside_->shared_turns);
  line_ = std::move(set_aside_->line);
  set_aside_.reset();
}

void Game::keep_variation() {
  set_aside_.reset();
  is_protected_ = false;
}

}  // namespace golad
