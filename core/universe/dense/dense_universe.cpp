#include "core/universe/dense/dense_universe.h"

#include <utility>

#include "core/stepping/regions.h"
#include "core/universe/dense/packed_board.h"

namespace golad {

Engine DenseUniverse::engine() const {
  return {stepper_->backend(), stepper_->hardware(), stepper_->device(),
          stepper_->driver(),  stepper_->tuning(),   stepper_->skipped_updates()};
}

void DenseUniverse::note_change(Rect region) {
  population_.reset();
  if (pyramid_) pyramid_->note_change(region);
}

void DenseUniverse::step(std::uint64_t generations) {
  const auto note_live_cells = [&] {
    note_change(pyramid_ ? stepper_->live_hull().value_or(bounds()) : Rect{});
  };
  note_live_cells();
  stepper_->advance(generations);
  note_live_cells();
}

void DenseUniverse::write(Point corner, const Board& patch) {
  note_change(patch.bounds().moved(corner));
  stepper_->write(corner, patch);
}

void DenseUniverse::rewrite(Rect region, const std::function<void(Board&, Point)>& change) {
  // A stroke on a huge board must not cost a count of it all.
  std::optional count = population_;
  Universe::rewrite(region, [&](Board& cells, Point corner) {
    const Population before = count_population(cells);
    change(cells, corner);
    if (!count) return;
    const Population after = count_population(cells);
    for (const Cell cell : kLiveCells) (*count)[cell] += after[cell] - before[cell];
    count->dying += after.dying - before.dying;
  });
  population_ = count;
}

void DenseUniverse::replace(Board&& board, Automaton automaton) {
  const Shape shape{board.size(), board.colors(), automaton};
  // A device may have no room for a second board beside the first.
  if (stepper_->resident() == nullptr && shape.size == size() && board.kinds() == kinds()) {
    stepper_->set_automaton(automaton);
    stepper_->write({}, board);
  } else {
    stepper_->load(std::move(board), automaton);
  }
  shape_ = shape;
  note_change(bounds());
}

void DenseUniverse::set_automaton(Automaton automaton) {
  stepper_->set_automaton(automaton);
  shape_.automaton = automaton;
}

Keyframe DenseUniverse::keep() const {
  const auto packed = std::make_shared<const PackedBoard>(*stepper_);
  return {[packed, automaton = automaton()](Universe& later) {
            later.replace(packed->unpack(), automaton);
          },
          packed->bytes()};
}

Population DenseUniverse::population() const {
  if (!population_) population_ = stepper_->population();
  return *population_;
}

Rect DenseUniverse::live_bounds() const {
  Rect live;
  for_each_part(*stepper_, bounds(), 1, [&](const Board& rows, Rect /*all*/, std::int64_t top) {
    live = hull(live, rows.live_bounds().moved({0, top}));
  });
  return live;
}

std::uint64_t DenseUniverse::checksum() const { return golad::checksum(*stepper_); }

Picture DenseUniverse::draw(Rect region, std::int64_t block, const Palette& palette) const {
  return draw_region(*stepper_, region, block, palette);
}

Drawing DenseUniverse::draw_view(Rect region, std::int64_t block, const Palette& palette) const {
  if (auto painting = stepper_->paint(region, block, palette)) return {std::move(painting), {}};
  if (!pyramid_ || !pyramid_->is_for(size(), palette)) pyramid_.emplace(size(), palette);
  return {nullptr, pyramid_->draw(*stepper_, region, block)};
}

std::unique_ptr<Universe> make_dense_universe(Board&& board, Automaton automaton,
                                              const LoadStepper& load, Generation generation,
                                              Notes notes) {
  const Shape shape{board.size(), board.colors(), automaton};
  return std::make_unique<DenseUniverse>(load(std::move(board), automaton), shape, generation,
                                         std::move(notes));
}

std::unique_ptr<Universe> make_dense_copy(const Pattern& pattern, const LoadStepper& load) {
  return make_dense_universe(pattern.read(pattern.bounds()), pattern.automaton(), load,
                             pattern.generation(), pattern.notes());
}

}  // namespace golad
