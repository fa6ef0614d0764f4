#pragma once

#include <imgui.h>

#include "viewer/ui/state/preferences.h"

namespace golad::viewer {

/// The plain shape of a cell of half-width `radius`.
void draw_tile(ImDrawList& list, ImVec2 center, float radius, ImU32 color, bool is_hexagon);

/// A cell of half-width `radius`: a rounded square or a hexagon, or for the color-blind a shape for
/// each player.
void draw_cell(ImDrawList& list, ImVec2 center, float radius, Cell cell,
               const Preferences& preferences, bool is_hexagon = false);

/// The mark of what a cell will be next.
void draw_dot(ImDrawList& list, ImVec2 center, float radius, Cell next,
              const Preferences& preferences);

/// A cell as an item in a line of text.
void cell_icon(Cell cell, const Preferences& preferences);

}  // namespace golad::viewer
