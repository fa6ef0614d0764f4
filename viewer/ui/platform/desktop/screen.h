#pragma once

#include "core/board/geometry.h"

struct GLFWwindow;

// X11 counts a window in pixels, and Wayland in larger units of its own. Wayland tells how large
// only once the window is on a screen, and again whenever that changes.

namespace golad::viewer {

[[nodiscard]] Size units_of(GLFWwindow* window);
[[nodiscard]] double pixels_per_unit(GLFWwindow* window);
/// How many units the desktop wants for a pixel of a screen of 96 dpi.
[[nodiscard]] double desktop_scale(GLFWwindow* window);
/// The most units that fit on the main screen, beside the desktop's bars and the window's frame.
[[nodiscard]] Size room_for(GLFWwindow* window);

}  // namespace golad::viewer
