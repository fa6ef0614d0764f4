#include "viewer/ui/panels/minimap.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {

void Minimap::draw(Camera& camera, ImVec2 bottom_right,
                   const std::shared_ptr<const Frame>& overview,
                   const std::shared_ptr<const Frame>& tint) {
  const Rect whole = overview->view.region;
  const Rect sight = camera.cells_in_sight();
  if (!std::exchange(is_held_, false) && (whole.empty() || sight.contains(whole))) return;

  const OverlayWindow overlay("minimap", bottom_right, {1, 1}, scaled(4));
  const double side =
      is_compact() ? scaled(80) : std::max(scaled(130), ImGui::GetIO().DisplaySize.y / 5);
  const Vec cells = to_vec(Point{whole.width, whole.height});
  // A board that is a thin strip is stretched, so that it can still be clicked.
  const Vec fitted = cells * (side / std::max(cells.x, cells.y));
  const Vec extent{std::round(std::max(fitted.x, side / 8)),
                   std::round(std::max(fitted.y, side / 8))};
  const Vec corner = to_vec(ImGui::GetCursorScreenPos());
  ImGui::InvisibleButton("map", to_imgui(extent));
  is_held_ = ImGui::IsItemActive();
  if (is_held_) {
    const Vec at = to_vec(ImGui::GetIO().MousePos) - corner;
    camera.look_at({whole.x + std::llround(std::clamp(at.x / extent.x, 0.0, 1.0) * cells.x),
                    whole.y + std::llround(std::clamp(at.y / extent.y, 0.0, 1.0) * cells.y), 0, 0},
                   camera.zoom());
  }
  overview_.draw(overview, whole, to_imgui(corner), to_imgui(corner + extent), false);
  if (tint) tint_.draw(tint, whole, to_imgui(corner), to_imgui(corner + extent), false);

  const auto pixel_of = [&](Point cell, double outwards) {
    const Vec at = to_vec(cell - whole.corner());
    return to_imgui(corner + Vec{std::clamp(at.x / cells.x, 0.0, 1.0) * extent.x + outwards,
                                 std::clamp(at.y / cells.y, 0.0, 1.0) * extent.y + outwards});
  };
  ImGui::GetWindowDrawList()->AddRect(pixel_of(sight.corner(), -2),
                                      pixel_of({sight.right(), sight.bottom()}, 2), kText, 0, 0,
                                      scaled(1.5F));
}

}  // namespace golad::viewer
