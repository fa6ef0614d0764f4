#pragma once

#include <vector>

#include "core/board/geometry.h"

namespace golad {

/// A value for each square of a small grid.
template <class Value>
struct GridOf {
  Size size;
  /// Row by row.
  std::vector<Value> values;

  GridOf() = default;
  explicit GridOf(Size squares, Value each = {}) : size(squares), values(squares.area(), each) {}

  Value& operator[](Point square) { return values[square.y * size.width + square.x]; }
  const Value& operator[](Point square) const { return values[square.y * size.width + square.x]; }
};

/// Row by row.
template <class Use>
void for_each_point(Rect region, Use use) {
  for (std::int64_t y = region.y; y < region.bottom(); ++y) {
    for (std::int64_t x = region.x; x < region.right(); ++x) use(Point{x, y});
  }
}

}  // namespace golad
