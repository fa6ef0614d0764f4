#include "core/game/game_walk.h"

#include <algorithm>

#include "core/base/arithmetic.h"
#include "core/base/error.h"

namespace golad {
namespace {

Game::History history_of(const Record& record, const LoadStepper& load, double keyframe_bytes,
                         Pace& pace, const WorkContext& context) {
  Game game = at_place(record.source, [&] { return Game(record.settings, load); });
  game.limit_keyframes(keyframe_bytes);
  // In slices, since one turn of a huge board may take long.
  game.step_with([&](std::int64_t generations) {
    Stepper& stepper = game.position().stepper();
    const auto advance = [&](std::uint64_t slice) { stepper.advance(slice); };
    for (std::uint64_t left = generations; left > 0;) {
      context.report(ratio(game.played(), record.turns.size()));
      left -= pace.take_slice(stepper.generations_per_pass(), left, advance).generations;
    }
  });
  continue_with(game, record);
  return game.main_line();
}

}  // namespace

GameWalk::GameWalk(const Record& record, const LoadStepper& load, double keyframe_bytes, Pace pace,
                   const WorkContext& context)
    : pace_(pace),
      history_(history_of(record, load, keyframe_bytes, pace_, context)),
      position_(record.settings, load) {
  for (const Standing& standing : history_.standings)
    steps_after_turns_.push_back(steps_after_turns_.size() + standing.generation);
}

std::uint64_t GameWalk::step_after(std::uint64_t turns) const {
  return turns < steps_after_turns_.size() ? steps_after_turns_[turns] : last_step();
}

std::uint64_t GameWalk::step_in(std::uint64_t generation) const {
  const auto generation_of = [](const Standing& each) -> std::uint64_t { return each.generation; };
  const auto later = std::ranges::upper_bound(history_.standings, generation, {}, generation_of);
  const auto begun =
      later - history_.standings.begin() - (generation_of(later[-1]) == generation ? 1 : 0);
  return std::min(last_step(), generation + begun);
}

std::size_t GameWalk::turns_before(std::uint64_t step) const {
  return std::ranges::upper_bound(steps_after_turns_, step) - steps_after_turns_.begin() - 1;
}

void GameWalk::approach(std::uint64_t wanted) {
  const std::size_t keyframe = turns_before(wanted) / history_.keyframe_gap;
  const std::uint64_t kept = steps_after_turns_[keyframe * history_.keyframe_gap];
  const std::size_t played = turns_played();
  if (wanted < step_ || kept > step_after(played + 1)) {
    position_.restore(*history_.keyframes[keyframe]);
    step_ = kept;
    run_ = {};
  } else if (is_between_turns()) {
    const Turn& turn = history_.turns[played];
    if (turn.kind == Turn::Kind::Swap) position_.swap_colors();
    for (const Action& action : turn.actions)
      make_action(action, history_.standings[played].color_to_move(), position_);
    ++step_;
  } else {
    const RunResult slice = pace_.take_slice(
        stepper().generations_per_pass(), std::min(wanted, step_after(played + 1)) - step_,
        [&](std::uint64_t generations) { position_.step(static_cast<std::int64_t>(generations)); });
    step_ += slice.generations;
    run_.generations += slice.generations;
    run_.seconds += slice.seconds;
  }
}

}  // namespace golad
