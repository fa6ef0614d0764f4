#pragma once

#include <imgui.h>
#include <optional>
#include <string_view>

#include "viewer/ui/state/input.h"

namespace golad::viewer {

// Tab moves the focus through the buttons and fields of the topmost dialog or menu, or else of the
// screen, and Enter or Space presses the button that has it. ImGui's own navigation would take the
// screens' keys, and differs between its versions.

/// Takes the keys that it uses out of `input`. Before each frame is laid out. Unless `owns_tab`,
/// Tab is left to the screen while no field or menu is open.
void move_focus(Input& input, bool owns_tab);

/// For the button before. Says whether a key has pressed it.
[[nodiscard]] bool focus_button(std::string_view name);
/// What a screen reader is told of the button before, after its name: "chosen", or its value.
void tell_state(std::string_view state);
// One before and one after each text field.
void begin_field(const char* id);
void end_field(std::string_view name, std::string_view text);

struct TypingField {
  ImGuiID id = 0;
  ImVec2 first;
  ImVec2 last;
};

/// The field that takes what is typed, as of this frame.
[[nodiscard]] std::optional<TypingField> typing_field();

}  // namespace golad::viewer
