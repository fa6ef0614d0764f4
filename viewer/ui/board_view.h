#pragma once

#include <imgui.h>

#include <memory>
#include <optional>

#include "gpu/gl/objects.h"
#include "viewer/platform/window.h"
#include "viewer/state/frame.h"

namespace golad::viewer {

/// Draws frames of a board into the current ImGui window.
class BoardView {
 public:
  void draw(const Camera& camera, Size board, const std::shared_ptr<const Frame>& frame);

 private:
  void upload(const Picture& picture);

  gl::Texture texture_;
  std::shared_ptr<const Frame> shown_;
};

/// The whole pixel nearest to a cell's corner.
[[nodiscard]] ImVec2 snapped(const Camera& camera, Point corner);

/// Makes the current ImGui window the camera's area: the wheel zooms at the pointer, and dragging
/// pans. Gives the cell under the pointer, on the board or off it.
std::optional<Point> steer_by_pointer(Camera& camera, bool left_button_pans);

/// The arrows pan, and the brackets zoom.
void steer_by_keys(Camera& camera, const Typing& typing);

}  // namespace golad::viewer
