#include "viewer/ui/panels/cell_shapes.h"

#include "viewer/ui/panels/hexagons.h"
#include "viewer/ui/panels/theme.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {

void draw_tile(ImDrawList& list, ImVec2 center, float radius, ImU32 color, bool is_hexagon) {
  if (is_hexagon) return list.AddConvexPolyFilled(hexagon_at(center, 2 * radius).data(), 6, color);
  list.AddRectFilled({center.x - radius, center.y - radius}, {center.x + radius, center.y + radius},
                     color, radius > 6 ? radius * 0.22F : 0);
}

void draw_cell(ImDrawList& list, ImVec2 center, float radius, Cell cell,
               const Preferences& preferences, bool is_hexagon) {
  const ImU32 color = color_of(cell, preferences);
  const auto at = [&](float x, float y) {
    return ImVec2{center.x + x * radius, center.y + y * radius};
  };
  if (!preferences.color_blind || cell == Cell::Blue) {
    draw_tile(list, center, radius, color, is_hexagon);
  } else if (cell == Cell::Red) {
    list.AddCircleFilled(center, radius, color);
  } else if (cell == Cell::Green) {
    list.AddTriangleFilled(at(0, -1), at(1, 0.85F), at(-1, 0.85F), color);
  } else if (cell == Cell::Yellow) {
    list.AddQuadFilled(at(0, -1), at(1, 0), at(0, 1), at(-1, 0), color);
  } else {
    list.AddRectFilled(at(-1, -0.45F), at(1, 0.45F), color);
    list.AddRectFilled(at(-0.45F, -1), at(0.45F, 1), color);
  }
}

void draw_dot(ImDrawList& list, ImVec2 center, float radius, Cell next,
              const Preferences& preferences) {
  if (preferences.color_blind && next != Cell::Dead)
    return draw_cell(list, center, radius, next, preferences);
  list.AddCircleFilled(center, radius, color_of(next, preferences));
}

void cell_icon(Cell cell, const Preferences& preferences) {
  const float side = ImGui::GetTextLineHeight();
  const ImVec2 corner = take_room({side * 0.8F, side});
  draw_cell(*ImGui::GetWindowDrawList(), {corner.x + side * 0.4F, corner.y + side / 2},
            side * 0.38F, cell, preferences);
  ImGui::SameLine();
}

}  // namespace golad::viewer
