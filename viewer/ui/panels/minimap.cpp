#include "viewer/ui/panels/minimap.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {

void Minimap::draw(Camera& camera, ImVec2 bottom_right,
                   const std::shared_ptr<const Frame>& overview,
                   const std::shared_ptr<const Frame>& tint) {
  const Rect drawn = overview->view.region;
  const Rect sight = camera.cells_in_sight();
  if (!std::exchange(is_held_, false) && (drawn.empty() || sight.contains(drawn))) return;

  const OverlayWindow overlay("minimap", bottom_right, {1, 1}, scaled(4));
  const double side =
      is_compact() ? scaled(80) : std::max(scaled(130), ImGui::GetIO().DisplaySize.y / 5);
  // A few cells stand in empty space, or they would be magnified into a smear.
  constexpr std::int64_t kFewestCells = 48;
  const Rect whole = drawn.grown(
      std::max<std::int64_t>(kFewestCells - std::max(drawn.width, drawn.height), 0) / 2);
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
  const auto pixel_of = [&](Point cell, double outwards) {
    const Vec at = to_vec(cell - whole.corner());
    return to_imgui(corner + Vec{std::clamp(at.x / cells.x, 0.0, 1.0) * extent.x + outwards,
                                 std::clamp(at.y / cells.y, 0.0, 1.0) * extent.y + outwards});
  };
  const ImVec2 first = pixel_of(drawn.corner(), 0);
  const ImVec2 last = pixel_of({drawn.right(), drawn.bottom()}, 0);
  fill_rect(to_imgui(corner), to_imgui(corner + extent), to_imgui(overview->background));
  overview_.draw(overview, drawn, first, last, extent.x > 1.5 * cells.x);
  if (tint) tint_.draw(tint, drawn, first, last, false);
  ImGui::GetWindowDrawList()->AddRect(pixel_of(sight.corner(), -2),
                                      pixel_of({sight.right(), sight.bottom()}, 2), kText, 0, 0,
                                      scaled(1.5F));
}

}  // namespace golad::viewer
