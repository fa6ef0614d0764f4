#pragma once

#include "viewer/ui/state/frame.h"

namespace golad::viewer {

// For frames that are mostly clear, to be drawn over a board.

/// A texel for each block of `side` cells.
template <class ColorOf>
[[nodiscard]] std::shared_ptr<const Frame> draw_blocks(Size cells, std::int64_t side,
                                                       ColorOf color_of) {
  auto frame = std::make_shared<Frame>();
  frame->view = {Rect::of(cells), side};
  frame->picture = Picture::of_blocks(cells, side);
  for_each_point(Rect::of(frame->picture.size),
                 [&](Point block) { frame->picture.row(block.y)[block.x] = color_of(block); });
  return frame;
}

[[nodiscard]] inline Color with_opacity(Color color, float opacity) {
  return with_alpha(color, static_cast<int>(255 * opacity));
}

}  // namespace golad::viewer
