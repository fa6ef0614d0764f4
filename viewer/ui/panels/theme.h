#pragma once

#include <imgui.h>

#include "core/board/palette.h"
#include "viewer/ui/panels/fonts.h"
#include "viewer/ui/state/preferences.h"
#include "viewer/ui/state/scaling.h"

namespace golad::viewer {

inline constexpr ImU32 kBackdrop = IM_COL32(9, 11, 15, 255);
inline constexpr ImU32 kPanel = IM_COL32(28, 32, 42, 255);
inline constexpr ImU32 kWell = IM_COL32(17, 20, 27, 255);
inline constexpr ImU32 kOutline = IM_COL32(58, 65, 84, 255);
inline constexpr ImU32 kText = IM_COL32(232, 235, 242, 255);
inline constexpr ImU32 kFaintText = IM_COL32(146, 154, 174, 255);
inline constexpr ImU32 kAccent = IM_COL32(112, 96, 240, 255);
inline constexpr ImU32 kAccentText = IM_COL32(166, 154, 255, 255);
inline constexpr ImU32 kWarning = IM_COL32(255, 196, 110, 255);
/// Under a mark or a text, so that it shows on any cells.
inline constexpr ImU32 kShadow = IM_COL32(9, 11, 15, 200);

inline constexpr float kSidePanelWidth = 340;

/// Sets ImGui's fonts and style. `pixels_per_unit` only sharpens the text. Between frames.
void apply_theme(WindowLayout layout, float pixels_per_unit);
/// Whether the layout is a phone's, either way up.
[[nodiscard]] bool is_compact();
[[nodiscard]] bool is_upright();

/// Whether the user has a finger, and no mouse.
[[nodiscard]] bool is_touched();
void set_touched(bool is_touched);
/// `scaled`, for the room that some text takes.
[[nodiscard]] float scaled_with_text(float length);
/// A length that was chosen for a screen of 96 dpi, for this one.
[[nodiscard]] float scaled(float length);

constexpr ImU32 to_imgui(Color color) {
  return IM_COL32(color.red, color.green, color.blue, color.alpha);
}

inline ImU32 color_of(Cell cell, const Preferences& preferences) {
  return to_imgui(preferences.palette()[index_of(cell)]);
}

}  // namespace golad::viewer
