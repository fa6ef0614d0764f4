#pragma once

#include <imgui.h>

#include <optional>

#include "viewer/ui/state/camera.h"

namespace golad::viewer {

/// What the rulers take of the top and the left of the current ImGui window. No cell is drawn
/// there.
[[nodiscard]] ImVec2 room_for_rulers(Size board);

/// The coordinates that moves are written in, along the top and the left of the board, or of the
/// current ImGui window where the board runs past it. Those of `pointed` stand out.
void draw_rulers(const Camera& camera, Size board, std::optional<Point> pointed);

}  // namespace golad::viewer
