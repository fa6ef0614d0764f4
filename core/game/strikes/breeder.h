#pragma once

#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/board/board.h"
#include "core/board/grid_of.h"
#include "core/game/setup/growth.h"

namespace golad {

/// Cells of a window that a strike changes: a live one dies, and a dead one is born. In reading
/// order.
using StrikeCells = std::vector<Point>;

/// Makes sets of cells for a strike to try, by changing and joining the best that have been tried.
/// It keeps a few for each number of cells, since cheap ones are the parts of dear ones.
class StrikeBreeder {
 public:
  struct Tried {
    StrikeCells cells;
    float gain = 0;
  };

  /// Only the `allowed` cells of `window` are changed. `growth` may be null.
  StrikeBreeder(const Board& window, const std::vector<Point>& allowed, const Growth* growth,
                std::size_t most_cells, std::size_t most_births, bool is_wide, std::uint64_t seed);

  [[nodiscard]] StrikeCells propose();

  void learn(StrikeCells cells, float gain);

  /// It has no cells if none gains.
  [[nodiscard]] const Tried& best(std::size_t most_cells) const;

 private:
  [[nodiscard]] Point near(Point cell, std::int64_t reach);

  /// A good set of up to so many cells, and most often of nearly that many.
  [[nodiscard]] const StrikeCells& parent(std::size_t most_cells);

  /// A few cells close together: a seed, or changes at the edge of what lives.
  [[nodiscard]] StrikeCells new_cluster();

  /// Under a wide rule, where a cell or two do little: a patch that is all killed, or all born.
  [[nodiscard]] StrikeCells new_patch();
  /// Adds `cluster`, in place of the cells around one other place if there is no room.
  void add(StrikeCells& cells, const StrikeCells& cluster);

  [[nodiscard]] StrikeCells offspring();

  const Board& window_;
  const Growth* growth_;
  std::size_t most_cells_;
  std::size_t most_births_;
  bool is_wide_;
  Random random_;
  GridOf<std::uint8_t> is_allowed_;
  /// Of the allowed cells: those that are close to a live one, and those that are not.
  std::vector<Point> lively_;
  std::vector<Point> open_;
  /// By their number of cells, the best first.
  std::vector<std::vector<Tried>> kept_;
};

}  // namespace golad
