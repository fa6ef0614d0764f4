#pragma once

#include "viewer/game/state/game_model.h"
#include "viewer/ui/panels/theme.h"

// What is drawn over a large board so that it shows at any zoom.

namespace golad::viewer {

// Marks on any board.
inline constexpr ImU32 kStagedMark = IM_COL32(255, 255, 255, 235);
inline constexpr ImU32 kAdvisedMark = IM_COL32(255, 226, 120, 255);
inline constexpr ImU32 kPlayedMark = IM_COL32(255, 255, 255, 200);
inline constexpr ImU32 kRefutationMark = IM_COL32(214, 128, 255, 255);

void draw_tag(ImVec2 corner, const std::string& text, ImU32 ink, ImU32 paper);
/// The keyboard's cursor, or else the mouse.
[[nodiscard]] ImVec2 pointer_of(GameModel& model);
void draw_tag_beside(ImVec2 pointer, const std::string& text, ImU32 ink);
/// Around each place where these actions are.
void draw_rings(const Camera& camera, const std::vector<Action>& actions, ImU32 color);
/// Numbered, in the colors of their players.
void draw_recent_turns(GameModel& model);
void draw_promising_places(GameModel& model);
/// The stamp or the brush at the pointer, with its cost and its gain.
void draw_tool_at_pointer(GameModel& model, Point cell, std::int64_t radius);

}  // namespace golad::viewer
