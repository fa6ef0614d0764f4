#pragma once

#include <imgui.h>

#include <array>

#include "gpu/gl/objects.h"
#include "viewer/ui/state/camera.h"

// Drawing a board whose camera `is_hexagonal`, into the current ImGui window.

namespace golad::viewer {

/// With a point at the top, and `width` between its sides.
[[nodiscard]] std::array<ImVec2, 6> hexagon_at(ImVec2 center, float width);

/// The corners of the leaning shape that `cells` make, from the top left on.
[[nodiscard]] std::array<ImVec2, 4> corners_around(const Camera& camera, Rect cells);

/// Whether cells are large enough, and so few enough, to be drawn each as a hexagon.
[[nodiscard]] bool shows_hexagons(const Camera& camera);

/// Each of `cells` takes the color of its texel in the texture, which covers `covered`.
void draw_hexagons(const Camera& camera, Rect cells, ImTextureID texture, Rect covered);

/// The lines between them.
class HexagonGrid {
 public:
  void draw(const Camera& camera, Rect cells, ImU32 color);

 private:
  /// Of the lines across one cell, to be repeated.
  gl::Texture texture_;
  double drawn_for_zoom_ = 0;
};

}  // namespace golad::viewer
