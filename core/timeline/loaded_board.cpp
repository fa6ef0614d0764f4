#include "core/timeline/loaded_board.h"

#include <utility>

#include "core/stepping/regions.h"

namespace golad {

LoadedBoard::LoadedBoard(Board&& board, Automaton automaton, const LoadStepper& load)
    : size_(board.size()),
      colors_(board.colors()),
      automaton_(automaton),
      stepper_(load(std::move(board), automaton)) {}

const Population& LoadedBoard::population() const {
  if (!population_) population_ = stepper_->population();
  return *population_;
}

void LoadedBoard::advance(std::uint64_t generations) {
  population_.reset();
  changes_ = hull(changes_, stepper_->live_hull().value_or(bounds()));
  stepper_->advance(generations);
  changes_ = hull(changes_, stepper_->live_hull().value_or(bounds()));
}

void LoadedBoard::replace(Board&& board, Automaton automaton) {
  const Size size = board.size();
  const int colors = board.colors();
  // A device may have no room for a second board beside the first.
  if (stepper_->resident() == nullptr && size == size_ && colors == colors_) {
    check_rule(automaton.rule, colors);
    stepper_->write({}, board);
    stepper_->set_automaton(automaton);
  } else {
    stepper_->load(std::move(board), automaton);
  }
  size_ = size;
  colors_ = colors;
  automaton_ = automaton;
  population_.reset();
  changes_ = bounds();
}

void LoadedBoard::set_automaton(Automaton automaton) {
  stepper_->set_automaton(automaton);
  automaton_ = automaton;
}

void LoadedBoard::move_to(const LoadStepper& load) { stepper_ = load(read(bounds()), automaton_); }

void LoadedBoard::rewrite(Rect region, const std::function<void(Board&, Point)>& change) {
  region = intersection(region, bounds());
  changes_ = hull(changes_, region);
  for_each_band(*stepper_, region, 1, [&](Board cells, std::int64_t top) {
    const Population before = count_population(cells);
    change(cells, {region.x, top});
    stepper_->write({region.x, top}, cells);
    if (!population_) return;
    const Population after = count_population(cells);
    for (const Cell cell : kLiveCells) (*population_)[cell] += after[cell] - before[cell];
  });
}

Rect LoadedBoard::take_changes() const { return std::exchange(changes_, {}); }

}  // namespace golad
