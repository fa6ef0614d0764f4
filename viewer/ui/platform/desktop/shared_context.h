#pragma once

#include <memory>

#include "gpu/gl/context.h"

struct GLFWwindow;

namespace golad::viewer {

/// For `Surface::share_context`.
[[nodiscard]] std::shared_ptr<gl::Context> open_shared_context(GLFWwindow* window);

}  // namespace golad::viewer
