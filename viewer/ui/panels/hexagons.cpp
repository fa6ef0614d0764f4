#include "viewer/ui/panels/hexagons.h"

#include <algorithm>
#include <cmath>

#include "core/board/grid_of.h"
#include "viewer/ui/panels/frame_view.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

constexpr double kSmallestHexagon = 4;
constexpr double kMostHexagons = 60'000;

/// How far a place in a cell's own leaning square is from a side of a hexagon, in cell widths.
double distance_to_side(Vec place) {
  const Vec way{place.x - 0.5, place.y - 0.5};
  // Along the lines to the three pairs of neighbors.
  const auto from_center = [](Vec to) {
    return std::max(
        {std::abs(to.x - to.y / 2), std::abs(to.y - to.x / 2), std::abs(to.x + to.y) / 2});
  };
  double nearest = from_center(way);
  for (const Vec step : {Vec{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
    nearest = std::min(nearest, from_center(way - step));
  return 0.5 - nearest;
}

}  // namespace

std::array<ImVec2, 6> hexagon_at(ImVec2 center, float width) {
  const float x = width / 2;
  const auto y = static_cast<float>(width * kHexRowPitch / 3);
  std::array<ImVec2, 6> corners{{{0, -2 * y}, {x, -y}, {x, y}, {0, 2 * y}, {-x, y}, {-x, -y}}};
  for (ImVec2& corner : corners) corner = {center.x + corner.x, center.y + corner.y};
  return corners;
}

std::array<ImVec2, 4> corners_around(const Camera& camera, Rect cells) {
  const auto at = [&](Point corner) { return to_imgui(camera.pixel_of(corner)); };
  return {at(cells.corner()), at({cells.right(), cells.y}), at({cells.right(), cells.bottom()}),
          at({cells.x, cells.bottom()})};
}

bool shows_hexagons(const Camera& camera) {
  return camera.zoom() >= kSmallestHexagon &&
         camera.cells_in_sight().size().cells() <= kMostHexagons;
}

void draw_hexagons(const Camera& camera, Rect cells, ImTextureID texture, Rect covered) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushTextureID(texture);
  for_each_point(cells, [&](Point cell) {
    const Vec texel = to_vec(cell - covered.corner()) + Vec{0.5, 0.5};
    const ImVec2 place = to_imgui(Vec{texel.x / static_cast<double>(covered.width),
                                      texel.y / static_cast<double>(covered.height)});
    const auto [top, a, b, bottom, c, d] =
        hexagon_at(to_imgui(camera.center_of(cell)), static_cast<float>(camera.zoom()));
    list.PrimReserve(12, 8);
    list.PrimQuadUV(top, a, b, bottom, place, place, place, place, IM_COL32_WHITE);
    list.PrimQuadUV(bottom, c, d, top, place, place, place, place, IM_COL32_WHITE);
  });
  list.PopTextureID();
}

void HexagonGrid::draw(const Camera& camera, Rect cells, ImU32 color) {
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  if (std::exchange(drawn_for_zoom_, camera.zoom()) != camera.zoom()) {
    const int side = static_cast<int>(2 * camera.zoom());
    std::vector<Color> texels;
    for_each_point(Rect::of({side, side}), [&](Point at) {
      const double pixels =
          distance_to_side((to_vec(at) + Vec{0.5, 0.5}) * (1.0 / side)) * camera.zoom();
      const double cover = std::clamp(1.1 + camera.zoom() / 48 - pixels, 0.0, 1.0);
      texels.push_back({255, 255, 255, static_cast<std::uint8_t>(255 * cover)});
    });
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  }
  const auto [a, b, c, d] = corners_around(camera, cells);
  const ImVec2 repeats = to_imgui(to_vec(Point{cells.width, cells.height}));
  ImGui::GetWindowDrawList()->AddImageQuad(with_own_filters(texture_.name()), a, b, c, d, {0, 0},
                                           {repeats.x, 0}, repeats, {0, repeats.y}, color);
}

}  // namespace golad::viewer
