#include "viewer/ui/platform/desktop/screen.h"

#include <GLFW/glfw3.h>

#include <climits>
#include <cmath>

namespace golad::viewer {
namespace {

/// Wayland's scales are 120ths, and a window's size in pixels is rounded.
double to_120ths(double scale) { return std::round(scale * 120) / 120; }

}  // namespace

Size units_of(GLFWwindow* window) {
  int width = 0;
  int height = 0;
  glfwGetWindowSize(window, &width, &height);
  return {width, height};
}

double pixels_per_unit(GLFWwindow* window) {
  int pixels = 0;
  glfwGetFramebufferSize(window, &pixels, nullptr);
  const std::int64_t units = units_of(window).width;
  return pixels > 0 && units > 0 ? to_120ths(pixels / static_cast<double>(units)) : 1;
}

double desktop_scale(GLFWwindow* window) {
  float content_scale = 1;
  glfwGetWindowContentScale(window, &content_scale, nullptr);
  return std::max(0.5, to_120ths(content_scale / pixels_per_unit(window)));
}

Size room_for(GLFWwindow* window) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return {INT_MAX, INT_MAX};
  int width = 0;
  int height = 0;
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
  float monitor_scale = 1;
  glfwGetMonitorContentScale(monitor, &monitor_scale, nullptr);
  const double units_per_pixel = desktop_scale(window) / std::max(0.5, to_120ths(monitor_scale));
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  glfwGetWindowFrameSize(window, &left, &top, &right, &bottom);
  return {std::llround(width * units_per_pixel) - left - right,
          std::llround(height * units_per_pixel) - top - bottom};
}

}  // namespace golad::viewer
