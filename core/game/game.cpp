#include "core/game/game.h"

#include <cassert>
#include <utility>

namespace golad {
namespace {

constexpr std::size_t kMostKeyframes = 4096;

}  // namespace

Game::Game(Settings settings, const LoadStepper& load)
    : settings_(std::move(settings)), position_(settings_, load) {
  Standing& opening = history_.standings.emplace_back(Standing::opening(settings_));
  opening.population = position_.population();
  opening.checksum = checksum(position_.stepper());
  ++history_.occurrences[repetition_key(opening)];
  keep_keyframe();
}

std::int64_t Game::actions_left() const {
  return standing().result ? 0 : standing().actions_held(settings_) - std::ssize(staged_);
}

std::optional<Foul> Game::check(const Action& action) const {
  return check_action(action, std::ssize(staged_), position_, standing(), settings_);
}

std::optional<Foul> Game::stage(const Action& action) {
  if (const auto foul = check(action)) return foul;
  staged_targets_.push_back(make_action(action, standing().color_to_move(), position_));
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

std::optional<Foul> Game::end_turn(std::int64_t milliseconds) {
  return finish({Turn::Kind::Play, staged_, {}, milliseconds});
}

std::optional<Foul> Game::play(const Turn& turn) {
  unstage_from(0);
  std::optional<Foul> foul;
  for (const Action& action : turn.actions) foul = foul ? foul : stage(action);
  if (!foul) foul = finish(turn);
  if (foul) unstage_from(0);
  return foul;
}

std::optional<Foul> Game::finish(Turn turn) {
  if (!standing().result && played_ == most_turns()) return Foul{Foul::Kind::TooManyTurns, {}};
  const TurnOutline outline{std::ssize(turn.actions), turn.kind, turn.player, turn.milliseconds};
  if (const auto foul = check_turn(outline, standing(), settings_)) return foul;
  if (turn.kind == Turn::Kind::Swap) position_.swap_colors();
  const auto step = [this](std::int64_t generations) {
    position_.step(generations, advance_);
    // Once the board has moved on, the actions cannot be taken back.
    staged_.clear();
    staged_targets_.clear();
    return position_.population();
  };
  add_to_history(std::move(turn), standing_after_turn(outline, standing(), settings_, step));
  return std::nullopt;
}

void Game::add_to_history(Turn turn, Standing next) {
  if (played_ < history_.turns.size() && to_string(turn) == to_string(history_.turns[played_])) {
    ++played_;
    return;
  }
  forget_undone_turns();
  next.checksum = checksum(position_.stepper());
  const int occurrences = ++history_.occurrences[repetition_key(next)];
  if (!next.result) next.result = result_of_repetition(occurrences, settings_);
  history_.turns.push_back(std::move(turn));
  history_.standings.push_back(next);
  ++played_;
  keep_keyframe();
}

void Game::forget_undone_turns() {
  if (is_protected_ && !set_aside_ && played_ < history_.turns.size())
    set_aside_ = {history_, played_};
  for (; history_.turns.size() > played_;
       history_.turns.pop_back(), history_.standings.pop_back()) {
    --history_.occurrences[repetition_key(history_.standings.back())];
  }
  history_.keyframes.resize(played_ / history_.keyframe_gap + 1);
}

void Game::keep_keyframe() {
  if (played_ % history_.keyframe_gap != 0) return;
  const Board& board = *history_.keyframes.emplace_back(
      std::make_shared<const Board>(position_.read(position_.bounds())));
  const double bytes = 8 * Size{board.pitch(), board.height()}.cells() *
                       static_cast<double>(history_.keyframes.size());
  if (history_.keyframes.size() <= 2 ||
      (bytes <= keyframe_bytes_ && history_.keyframes.size() <= kMostKeyframes))
    return;
  for (std::size_t kept = 1; 2 * kept < history_.keyframes.size(); ++kept) {
    history_.keyframes[kept] = std::move(history_.keyframes[2 * kept]);
  }
  history_.keyframes.resize((history_.keyframes.size() + 1) / 2);
  history_.keyframe_gap *= 2;
}

void Game::go_to(std::size_t played) {
  assert(played <= history_.turns.size() && "that turn has not been played");
  if (set_aside_ && played < played_ && played <= set_aside_->shared_turns) leave_variation();
  travel_to(played);
}

void Game::travel_to(std::size_t played) {
  unstage_from(0);
  const std::size_t keyframe = played / history_.keyframe_gap;
  if (played < played_ || keyframe * history_.keyframe_gap > played_) {
    position_.restore(*history_.keyframes[keyframe]);
    played_ = keyframe * history_.keyframe_gap;
  }
  for (; played_ < played; ++played_) {
    const Turn& turn = history_.turns[played_];
    if (turn.kind == Turn::Kind::Swap) position_.swap_colors();
    for (const Action& action : turn.actions)
      make_action(action, standing().color_to_move(), position_);
    position_.step(standing_after(played_ + 1).generation - standing().generation);
  }
}

std::optional<std::size_t> Game::variation_start() const {
  return set_aside_ ? std::optional(set_aside_->shared_turns) : std::nullopt;
}

void Game::leave_variation() {
  if (!set_aside_) return;
  travel_to(set_aside_->shared_turns);
  history_ = std::move(set_aside_->history);
  set_aside_.reset();
}

void Game::keep_variation() {
  set_aside_.reset();
  is_protected_ = false;
}

}  // namespace golad
