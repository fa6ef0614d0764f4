#pragma once

#include <memory>
#include <optional>

#include "core/picture/pyramid.h"
#include "gpu/gl/objects.h"
#include "viewer/shell/state/camera.h"

namespace golad::viewer {

/// A view of the board, drawn: into a texture by the OpenGL backend, and otherwise into a picture.
struct Frame {
  View view;
  std::optional<gl::Texture> texture;
  Picture picture;
  /// In a distant view of an almost empty board, the few texels with life in them, at full
  /// brightness. They are drawn larger, or a lone glider would be one dim pixel.
  std::vector<std::pair<Point, Color>> specks = {};
};

/// A `pyramid` of the board, in the same palette, makes distant views quick.
[[nodiscard]] std::shared_ptr<Frame> draw_frame(Stepper& stepper, View view, const Palette& palette,
                                                Pyramid* pyramid = nullptr);

/// On the thread that drew the frame.
void find_specks(Frame& frame, const Palette& palette);

}  // namespace golad::viewer
