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
  /// The color of dead cells, which a rule table chooses.
  Color background = kStandardPalette[index_of(Cell::Dead)];
};

[[nodiscard]] std::shared_ptr<Frame> draw_frame(Stepper& stepper, Viewport view,
                                                const Palette& palette);

/// On the thread that drew the frame.
void find_specks(Frame& frame);

[[nodiscard]] constexpr Color with_alpha(Color color, int alpha) {
  return {color.red, color.green, color.blue, static_cast<std::uint8_t>(alpha)};
}
/// From 0 for black to 1 for white.
[[nodiscard]] constexpr double lightness_of(Color color) {
  return (0.3 * color.red + 0.59 * color.green + 0.11 * color.blue) / 255;
}

}  // namespace golad::viewer
