#pragma once

#include "core/universe/simulator.h"

namespace golad {

/// A pattern that lives: what people watch, edit and rewind. It is a board or the plane, and
/// becomes the other when it is given such cells. One thread uses it at a time.
class Universe final : public PatternView {
 public:
  explicit Universe(Pattern start, Engines engines = {});
  /// `simulator` already holds cells of this shape.
  Universe(std::unique_ptr<Simulator> simulator, Shape shape, Generation generation = {},
           Notes notes = {});
  /// So does `stepper`, whose board from now on changes only through the universe.
  Universe(std::shared_ptr<Stepper> stepper, Shape shape, Generation generation = {},
           Notes notes = {});

  [[nodiscard]] const CellStore& cells() const override { return simulator_->cells(); }
  /// The cells and automaton as they are now, in little memory, for `replace` to bring back.
  [[nodiscard]] Pattern keep() const { return {simulator_->keep(), automaton()}; }
  /// `CellStore::draw` for a window, which asks again and again. `region` starts on a block, and
  /// ends on one or at the bounds.
  [[nodiscard]] Drawing draw_view(Rect region, std::int64_t block, const Palette& palette) const {
    return simulator_->draw_view(region, block, palette);
  }

  void advance(std::uint64_t generations);
  /// A universe that `leaps` does as many generations as it can in about so many seconds. That may
  /// be none, and the next call then takes up the work.
  std::uint64_t advance_for(double seconds, std::uint64_t generations);
  /// For cells that have been brought back from then.
  void set_generation(Generation generation) { generation_ = generation; }
  /// `advance` is fastest for multiples of this. It may change as the cells do.
  [[nodiscard]] std::uint64_t natural_step() const { return simulator_->natural_step(); }
  /// Whether one long `advance` costs far less than the same in pieces.
  [[nodiscard]] bool leaps() const { return simulator_->leaps(); }
  /// For at least so many generations no cell can reach an edge. It is 0 while a cell is at one.
  [[nodiscard]] std::uint64_t generations_before_edge() const {
    return simulator_->generations_before_edge();
  }
  [[nodiscard]] Engine engine() const { return simulator_->engine(); }

  /// `patch` must lie within the bounds, and have no more colors than the universe.
  void write(Point corner, const Board& patch) { simulator_->write(corner, patch); }
  /// Has `change` edit what of `region` is within the bounds, a band at a time.
  void rewrite(Rect region, const ChangeCells& change) {
    simulator_->rewrite(intersection(region, bounds()), change);
  }
  void erase(Rect region) { simulator_->erase(intersection(region, bounds())); }
  /// The cells of `patch` that are not dead replace those below.
  void lay_over(Point corner, const Board& patch) { simulator_->lay_over(corner, patch); }
  /// Every live cell of `region` becomes `cell`, which the universe must be able to hold.
  void recolor(Rect region, Cell cell) {
    simulator_->recolor(intersection(region, bounds()), cell);
  }
  /// Lifts the cells of `region`, turns them, and lays them over those at `corner`. Both places
  /// must lie within the bounds.
  void turn(Rect region, Orientation orientation, Point corner) {
    simulator_->turn(region, orientation, corner);
  }
  // If one of these two throws, the universe is as it was.
  /// Takes the cells and automaton of `pattern`, and keeps its own generation and notes.
  void replace(Pattern pattern);
  /// A board must keep edges, and the plane have none.
  void set_automaton(Automaton automaton);

 private:
  Engines engines_;
  std::unique_ptr<Simulator> simulator_;
};

}  // namespace golad
