#pragma once

#include <functional>
#include <memory>

#include "core/board/population.h"
#include "core/picture/picture.h"
#include "core/stepping/backend.h"
#include "core/universe/pattern.h"

namespace golad {

class Universe;

/// What steps a universe at the moment. `Stepper` says what each of these is.
struct Engine {
  Backend backend = Backend::Cpu;
  Hardware hardware = Hardware::Cpu;
  std::string device;
  std::string driver = {};
  std::string tuning = {};
  double skipped_updates = 0;
};

/// A universe's cells and shape at one moment.
struct Keyframe {
  /// Brings them back, in any universe of the same kind. It leaves the generation alone.
  std::function<void(Universe&)> restore;
  std::size_t bytes = 0;
};

/// A pattern that lives: what people watch, edit and rewind. A `Stepper` only steps a rectangle,
/// and a universe need not have one. One thread uses it at a time.
class Universe : public Pattern {
 public:
  Universe(const Universe&) = delete;
  Universe& operator=(const Universe&) = delete;

  void advance(std::uint64_t generations) {
    step(generations);
    generation_ += generations;
  }
  /// For one that `leaps`: as many of them as it gets done in about so many seconds. That may be
  /// none, and the next call then takes up the work.
  std::uint64_t advance_for(double seconds, std::uint64_t generations) {
    generations = step_for(seconds, generations);
    generation_ += generations;
    return generations;
  }
  /// For cells that have been brought back from then.
  void set_generation(Generation generation) { generation_ = generation; }
  /// `advance` is fastest for multiples of this. It may change as the cells do.
  [[nodiscard]] virtual std::uint64_t natural_step() const { return 1; }
  /// Whether one long `advance` costs far less than the same in pieces.
  [[nodiscard]] virtual bool leaps() const { return false; }
  [[nodiscard]] virtual Engine engine() const = 0;

  /// `patch` must lie within the bounds, and have no more colors than the universe.
  virtual void write(Point corner, const Board& patch) = 0;
  /// Has `change(cells, corner)` edit what of `region` is within the bounds, a band at a time.
  virtual void rewrite(Rect region, const std::function<void(Board& cells, Point corner)>& change);
  // If one of these three throws, all is as it was.
  virtual void replace(Board&& board, Automaton automaton) = 0;
  /// Makes it the plane, with these cells.
  virtual void plant(Tree cells, Rule rule);
  virtual void set_automaton(Automaton automaton) = 0;
  [[nodiscard]] virtual Keyframe keep() const = 0;

  [[nodiscard]] virtual Population population() const = 0;
  /// The smallest rectangle that holds every live cell.
  [[nodiscard]] virtual Rect live_bounds() const = 0;
  /// It depends on the bounds and the cells alone.
  [[nodiscard]] virtual std::uint64_t checksum() const = 0;

  /// What `draw_board` makes of `region`.
  [[nodiscard]] virtual Picture draw(Rect region, std::int64_t block, const Palette& palette) const;
  /// The same for a window, which asks again and again. `region` starts on a block, and ends on
  /// one or at the bounds.
  [[nodiscard]] virtual Drawing draw_view(Rect region, std::int64_t block,
                                          const Palette& palette) const {
    return {nullptr, draw(region, block, palette)};
  }

 protected:
  using Pattern::Pattern;

 private:
  virtual void step(std::uint64_t generations) = 0;
  virtual std::uint64_t step_for(double /*seconds*/, std::uint64_t generations) {
    step(generations);
    return generations;
  }
};

}  // namespace golad
