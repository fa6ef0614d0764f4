#include "viewer/shell/panels/cell_shapes.h"

#include "viewer/shell/panels/theme.h"

namespace golad::viewer {

void draw_cell(ImDrawList& list, ImVec2 center, float radius, Cell cell,
               const Preferences& preferences) {
  const ImU32 color = to_imgui(preferences.palette()[index_of(cell)]);
  const auto at = [&](float x, float y) {
    return ImVec2{center.x + x * radius, center.y + y * radius};
  };
  if (!preferences.color_blind || cell == Cell::Blue) {
    list.AddRectFilled(at(-1, -1), at(1, 1), color, radius > 6 ? radius * 0.22F : 0);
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
  list.AddCircleFilled(center, radius, to_imgui(preferences.palette()[index_of(next)]));
}

void cell_icon(Cell cell, const Preferences& preferences) {
  const float side = ImGui::GetTextLineHeight();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  draw_cell(*ImGui::GetWindowDrawList(), {corner.x + side * 0.4F, corner.y + side / 2},
            side * 0.38F, cell, preferences);
  ImGui::Dummy({side * 0.8F, side});
  ImGui::SameLine();
}

}  // namespace golad::viewer
