#pragma once

#include <memory>

#include "gpu/gl/context.h"

struct GLFWwindow;

namespace golad::viewer {

/// An OpenGL 4.3 context for one other thread, whose textures `window` can draw. Null if the driver
/// has none. That thread must end before the window goes.
[[nodiscard]] std::shared_ptr<gl::Context> open_shared_context(GLFWwindow* window);

}  // namespace golad::viewer
