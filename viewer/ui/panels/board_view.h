#pragma once

#include <imgui.h>

#include <memory>
#include <optional>

#include "viewer/ui/panels/frame_view.h"
#include "viewer/ui/panels/hexagons.h"
#include "viewer/ui/panels/window.h"
#include "viewer/ui/state/preferences.h"

namespace golad::viewer {

/// Draws a board into the current ImGui window.
class BoardView {
 public:
  /// Either frame may be null. The overview stands in where the other has yet to follow the camera.
  void draw(const Camera& camera, Rect board, const std::shared_ptr<const Frame>& frame,
            const std::shared_ptr<const Frame>& overview = nullptr, bool with_grid = true);

 private:
  FrameView frame_;
  FrameView overview_;
  HexagonGrid hexagon_grid_;
};

/// The whole pixel nearest to a cell's corner.
[[nodiscard]] ImVec2 snapped(const Camera& camera, Point corner);

/// Over these cells, and in a line around them, as far as they are in sight.
void fill_cells(const Camera& camera, Rect cells, ImU32 color);
void outline_cells(const Camera& camera, Rect cells, ImU32 color, float thickness = 1);

/// Makes the current ImGui window, from `inset` on, the camera's area: the wheel and two fingers
/// zoom at the pointer, and dragging pans. Gives the cell under the pointer, on the board or off
/// it.
std::optional<Point> steer_by_pointer(Camera& camera, const Input& input, bool left_button_pans,
                                      const Preferences& preferences, ImVec2 inset = {});

void pan_by_keys(Camera& camera, const Input& input);

}  // namespace golad::viewer
