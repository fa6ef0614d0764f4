#pragma once

#include "core/picture/picture.h"
#include "core/universe/hashlife/tree.h"

namespace golad {

/// Live cells with a little room around them, for a picture.
[[nodiscard]] constexpr Rect framed(Rect live) {
  return intersection(live.grown(2 + std::max(live.width, live.height) / 64), kPlane);
}

/// What `draw_board` would make of `region`, at a cost that goes with the pixels.
[[nodiscard]] Picture draw_tree(const Tree& tree, Rect region, std::int64_t block,
                                const Palette& palette);

}  // namespace golad
