#pragma once

#include "core/analysis/spots.h"
#include "core/universe/pattern.h"

namespace golad::analysis {

/// On a torus, with copies of the cells up to `margin` past each edge, or one board's size.
[[nodiscard]] inline Spots with_wrapped_margin(Spots spots, const Shape& shape,
                                               std::int64_t margin) {
  if (shape.automaton.edges != Edges::Wrap) return spots;
  const Rect room = Rect::of(shape.size).grown(margin);
  Spots all;
  for (const std::int64_t y : {-shape.size.height, std::int64_t{0}, shape.size.height}) {
    for (const std::int64_t x : {-shape.size.width, std::int64_t{0}, shape.size.width}) {
      for (const Spot spot : spots) {
        if (room.contains(spot.at + Point{x, y})) all.push_back({spot.at + Point{x, y}, spot.cell});
      }
    }
  }
  put_in_order(all);
  return all;
}

}  // namespace golad::analysis
