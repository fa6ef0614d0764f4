#pragma once

#include "core/board/transform.h"
#include "core/universe/engines.h"
#include "core/universe/pattern.h"

namespace golad {

/// Edits the cells whose top left is at `corner`.
using ChangeCells = std::function<void(Board& cells, Point corner)>;

/// Holds a universe's cells and steps them, on a board or on the plane. `Universe` says what each
/// function does.
class Simulator {
 public:
  Simulator& operator=(Simulator&&) = delete;
  virtual ~Simulator() = default;

  [[nodiscard]] virtual const CellStore& cells() const = 0;
  [[nodiscard]] virtual std::shared_ptr<const CellStore> keep() const = 0;
  [[nodiscard]] virtual Drawing draw_view(Rect region, std::int64_t block,
                                          const Palette& palette) const {
    return {nullptr, cells().draw(region, block, palette)};
  }

  virtual void advance(Generation from, std::uint64_t generations) = 0;
  virtual std::uint64_t advance_for(double /*seconds*/, Generation from,
                                    std::uint64_t generations) {
    advance(from, generations);
    return generations;
  }
  [[nodiscard]] virtual std::uint64_t natural_step() const { return 1; }
  [[nodiscard]] virtual bool leaps() const { return false; }
  [[nodiscard]] virtual std::uint64_t generations_before_edge() const { return UINT64_MAX; }
  [[nodiscard]] virtual Engine engine() const = 0;

  virtual void write(Point corner, const Board& patch) = 0;
  virtual void rewrite(Rect region, const ChangeCells& change);
  // Unless a simulator has a quicker way, each of these four goes through `rewrite`.
  virtual void erase(Rect region);
  virtual void lay_over(Point corner, const Board& patch);
  virtual void recolor(Rect region, Cell cell);
  virtual void turn(Rect region, Orientation orientation, Point corner);
  // Neither turns a board into the plane, or the reverse.
  virtual void replace(Pattern pattern) = 0;
  virtual void set_automaton(Automaton automaton) = 0;
};

}  // namespace golad
