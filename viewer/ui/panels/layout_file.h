#pragma once

#include <imgui.h>

#include <string_view>

// If GOLAD_LAYOUT_FILE names a file, the viewer keeps there what is on screen, so that tests can
// find it by name. The first line is "settled" or "changing", and each other is "X Y WIDTH HEIGHT
// NAME", in the order drawn.

namespace golad::viewer {

/// `label` is as ImGui takes it: both "Run###run" and "##Run" name "Run".
void note_place(std::string_view label, ImVec2 first, ImVec2 last);
/// The item before.
void note_item(std::string_view label);
/// The current ImGui window.
void note_window(std::string_view label);

/// A second file, whose name ends in "-texts", has a line for each text that is shown, told or kept
/// for a tooltip: "fits TEXT", or "cut TEXT".
void note_text(std::string_view text, bool fits = true);

/// Before each frame is laid out.
void forget_places();
/// After one is drawn. Throws `Failure`.
void write_layout_file(bool is_settled);

}  // namespace golad::viewer
