#pragma once

#include <memory>
#include <optional>

#include "core/picture/pyramid.h"
#include "gpu/gl/objects.h"
#include "viewer/state/camera.h"

namespace golad::viewer {

/// A view of the board, drawn: into a texture by the OpenGL backend, and otherwise into a picture.
struct Frame {
  View view;
  std::optional<gl::Texture> texture;
  Picture picture;
};

/// A `pyramid` of the board, in the same palette, makes distant views quick.
[[nodiscard]] std::shared_ptr<const Frame> draw_frame(Stepper& stepper, View view,
                                                      const Palette& palette,
                                                      Pyramid* pyramid = nullptr);

}  // namespace golad::viewer
