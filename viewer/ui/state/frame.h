#pragma once

#include <memory>

#include "core/picture/picture.h"
#include "viewer/ui/state/camera.h"

namespace golad::viewer {

/// A view of the board, drawn: as a painting by a backend that can, and otherwise as a picture.
struct Frame {
  Viewport view;
  std::shared_ptr<const Painting> painting;
  Picture picture;
  /// In a distant view of an almost empty board, the few texels with life in them, at full
  /// brightness. They are drawn larger, or a lone glider would be one dim pixel.
  std::vector<std::pair<Point, Color>> specks = {};
};

[[nodiscard]] std::shared_ptr<Frame> draw_frame(Stepper& stepper, Viewport view,
                                                const Palette& palette);

/// On the thread that drew the frame.
void find_specks(Frame& frame, const Palette& palette);

}  // namespace golad::viewer
