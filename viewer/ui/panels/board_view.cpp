#include "viewer/ui/panels/board_view.h"

#include <cmath>

#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

constexpr double kZoomPerNotch = 1.25;
constexpr double kGlideSeconds = 0.04;
constexpr double kSmallestCellWithGrid = 6;
/// Lines must show on whatever background a rule table has.
ImU32 grid_color(Color background) {
  const double lightness = lightness_of(background);
  return lightness < 0.05 ? IM_COL32(120, 120, 130, 50)
                          : IM_COL32(9, 11, 15, lightness > 0.5 ? 50 : 150);
}

/// Pixels to a texel of the overview, beyond which it is no better than a blank.
constexpr double kCoarsestStandIn = 32;

/// A float cannot place a far corner exactly, and a long line would shake.
Rect near_window(const Camera& camera, Rect cells) {
  return intersection(cells, camera.cells_in_sight().grown(2));
}

std::pair<ImVec2, ImVec2> corners_of(const Camera& camera, Rect cells) {
  const Rect near = near_window(camera, cells);
  return {snapped(camera, near.corner()), snapped(camera, {near.right(), near.bottom()})};
}

void draw_grid(const Camera& camera, Rect cells, ImU32 color) {
  const auto [first, last] = corners_of(camera, cells);
  for (std::int64_t x = cells.x + 1; x < cells.right(); ++x) {
    const float at = snapped(camera, {x, 0}).x;
    fill_rect({at, first.y}, {at + 1, last.y}, color);
  }
  for (std::int64_t y = cells.y + 1; y < cells.bottom(); ++y) {
    const float at = snapped(camera, {0, y}).y;
    fill_rect({first.x, at}, {last.x, at + 1}, color);
  }
}

}  // namespace

ImVec2 snapped(const Camera& camera, Point corner) {
  const Vec pixel = camera.pixel_of(corner);
  return to_imgui(Vec{std::round(pixel.x), std::round(pixel.y)});
}

void fill_cells(const Camera& camera, Rect cells, ImU32 color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (camera.is_hexagonal())
    return list.AddConvexPolyFilled(corners_around(camera, near_window(camera, cells)).data(), 4,
                                    color);
  const auto [first, last] = corners_of(camera, cells);
  fill_rect(first, last, color);
}

void outline_cells(const Camera& camera, Rect cells, ImU32 color, float thickness) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (near_window(camera, cells).empty()) return;
  if (camera.is_hexagonal() && cells.size() == Size{1, 1}) {
    const std::array corners =
        hexagon_at(to_imgui(camera.center_of(cells.corner())), static_cast<float>(camera.zoom()));
    return list.AddPolyline(corners.data(), 6, color, ImDrawFlags_Closed, thickness);
  }
  if (camera.is_hexagonal()) {
    return list.AddPolyline(corners_around(camera, near_window(camera, cells)).data(), 4, color,
                            ImDrawFlags_Closed, thickness);
  }
  const auto [first, last] = corners_of(camera, cells);
  list.AddRect({first.x - 1, first.y - 1}, {last.x + 1, last.y + 1}, color, 0, 0, thickness);
}

void BoardView::draw(const Camera& camera, Rect board, const std::shared_ptr<const Frame>& frame,
                     const std::shared_ptr<const Frame>& overview, bool with_grid) {
  const Rect sight = intersection(camera.cells_in_sight(), board);
  const Color background = frame ? frame->background : kStandardPalette[index_of(Cell::Dead)];
  if (!frame || !frame->view.region.contains(sight)) {
    fill_cells(camera, board, to_imgui(background));
    if (overview && static_cast<double>(overview->view.block) * camera.zoom() <= kCoarsestStandIn) {
      overview_.draw(overview, camera);
    }
  }
  if (frame) frame_.draw(frame, camera);
  const bool has_hexagons = camera.is_hexagonal() && shows_hexagons(camera);
  if (with_grid && camera.zoom() >= kSmallestCellWithGrid * camera.scale()) {
    const Rect lined = intersection(camera.view().region, camera.cells_in_sight().grown(1));
    if (has_hexagons) hexagon_grid_.draw(camera, lined.grown(1), grid_color(background));
    if (!camera.is_hexagonal()) draw_grid(camera, lined, grid_color(background));
  }
  // The tips of hexagons would stick out of it.
  if (!has_hexagons) outline_cells(camera, board, kOutline);
}

std::optional<Point> steer_by_pointer(Camera& camera, const Input& input, bool left_button_pans,
                                      const Preferences& preferences, ImVec2 inset) {
  const ImVec2 extent{std::max(ImGui::GetWindowWidth() - inset.x, 1.0F),
                      std::max(ImGui::GetWindowHeight() - inset.y, 1.0F)};
  camera.set_area(to_vec(ImGui::GetWindowPos()) + to_vec(inset), to_vec(extent));
  camera.set_scale(std::max(scaled(1), 1.0F));
  ImGui::SetCursorPos(inset);
  ImGui::InvisibleButton("board", extent,
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                             ImGuiButtonFlags_MouseButtonRight);
  const ImGuiIO& io = ImGui::GetIO();
  const bool dragging =
      ImGui::IsItemActive() && !ImGui::IsItemActivated() && to_vec(io.MouseDelta) != Vec{};
  if (dragging && (left_button_pans || !ImGui::IsMouseDown(ImGuiMouseButton_Left)))
    camera.pan(to_vec(io.MouseDelta));
  const bool hovered = ImGui::IsItemHovered();
  if (hovered && io.MouseWheel != 0) {
    camera.begin_glide(to_vec(io.MousePos), std::pow(kZoomPerNotch, io.MouseWheel));
  }
  if (hovered && (input.pan != Vec{} || input.spread != 1)) {
    camera.pan(input.pan);
    camera.zoom_by(to_vec(io.MousePos), input.spread);
  }
  // After a rest, the time since the last frame says nothing of the time to the next.
  const double seconds = std::min<double>(io.DeltaTime, kGlideSeconds);
  if (camera.glide(preferences.animate ? 1 - std::exp(-seconds / kGlideSeconds) : 1))
    Window::wake();
  if (!hovered) return std::nullopt;
  return camera.cell_at(to_vec(io.MousePos));
}

void pan_by_keys(Camera& camera, const Input& input) {
  const double stride = scaled(60);
  if (input.key == "Left") camera.pan({stride, 0});
  if (input.key == "Right") camera.pan({-stride, 0});
  if (input.key == "Up") camera.pan({0, stride});
  if (input.key == "Down") camera.pan({0, -stride});
}

}  // namespace golad::viewer
