#pragma once

#include <vector>

#include "core/picture/picture.h"

namespace golad {

/// A board drawn at every distant zoom, so that a view of it costs its pixels and not its cells.
/// Nearer views have few cells to a pixel anyway. It takes a sixth of a bit a cell.
class Pyramid {
 public:
  static constexpr std::int64_t kSmallestBlock = 16;

  /// Nothing is drawn until it is needed.
  Pyramid(Size board, const Palette& palette);

  [[nodiscard]] bool is_for(Size board, const Palette& palette) const {
    return board == board_ && palette == palette_;
  }
  void note_change(Rect region) { stale_ = hull(stale_, intersection(region, Rect::of(board_))); }

  /// What `draw_region` gives. `region` starts on a block, and ends on one or at the board's edge.
  [[nodiscard]] Picture draw(Stepper& stepper, Rect region, std::int64_t block);

 private:
  void refresh(Stepper& stepper);

  Size board_;
  Palette palette_;
  std::int64_t largest_block_;
  /// From `kSmallestBlock` up, each at half the size of the one before.
  std::vector<Picture> levels_;
  Rect stale_;
};

}  // namespace golad
