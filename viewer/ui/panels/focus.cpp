#include "viewer/ui/panels/focus.h"

#include <imgui_internal.h>
#include <algorithm>
#include <utility>
#include <vector>

#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/theme.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

struct Focus {
  /// The controls that can have it, in the order drawn.
  std::vector<ImGuiID> controls;
  ImGuiID holder = 0;
  bool has_moved = false;
  bool is_pressed = false;
  bool is_on_button = false;
  std::optional<TypingField> field;
  /// The name of the button before, if it has the focus.
  std::string button_name;
  /// The field that last got the focus, and what was said of it then.
  ImGuiID entered_field = 0;
  std::string field_words;
};

Focus focus;

/// Counts the item before among the controls, and says whether it has the focus.
bool join_focus() {
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  const bool is_covered = imgui.BeginPopupStack.Size < imgui.OpenPopupStack.Size;
  if (is_covered || (imgui.CurrentItemFlags & ImGuiItemFlags_Disabled) != 0 ||
      ImGui::GetCurrentWindowRead()->SkipItems)
    return false;
  focus.controls.push_back(imgui.LastItemData.ID);
  if (focus.holder != imgui.LastItemData.ID) return false;
  if (focus.has_moved) ImGui::SetScrollHereY();
  return true;
}

}  // namespace

void move_focus(Input& input, bool owns_tab) {
  const std::vector controls = std::exchange(focus.controls, {});
  const bool is_typing = std::exchange(focus.field, std::nullopt).has_value();
  const bool is_on_button = std::exchange(focus.is_on_button, false);
  const bool is_in_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  const std::string_view key = input.key;
  const bool is_forward = key == "Tab" || (is_in_popup && key == "Down");
  const bool is_backward = key == "Shift-Tab" || (is_in_popup && key == "Up");
  focus.has_moved = (is_forward || is_backward) &&
                    (owns_tab || is_typing || is_in_popup || is_on_button) && !controls.empty();
  focus.is_pressed = is_on_button && (key == "Enter" || key == "Space");

  if (focus.has_moved) {
    const auto count = std::ssize(controls);
    const auto at = std::ranges::find(controls, focus.holder) - controls.begin();
    focus.holder = controls[is_backward   ? (at + count - 1) % count
                            : at == count ? 0
                                          : (at + 1) % count];
    ImGui::ClearActiveID();
  } else if (!focus.is_pressed && (!key.empty() || input.buttons[0])) {
    focus.holder = 0;
  }
  if (focus.has_moved || (input.buttons[0] && !is_typing)) focus.entered_field = 0;
  if (focus.has_moved || focus.is_pressed) input.key.clear();
}

bool focus_button(std::string_view name) {
  focus.button_name.clear();
  note_text(name);
  if (!join_focus()) return false;
  focus.button_name = name;
  narrate("focus", focus.button_name);
  focus.is_on_button = true;
  outline_item(kText, scaled(2));
  return std::exchange(focus.is_pressed, false);
}

void tell_state(std::string_view state) {
  if (!focus.button_name.empty()) narrate("focus", focus.button_name + ", " + std::string(state));
}

void begin_field(const char* id) {
  if (focus.has_moved && focus.holder == ImGui::GetID(id)) ImGui::SetKeyboardFocusHere();
}

void end_field(std::string_view name, std::string_view text) {
  const ImGuiID id = ImGui::GetCurrentContext()->LastItemData.ID;
  if (ImGui::IsItemActive()) {
    focus.holder = id;
    focus.field = {id, ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  }
  // It is announced once: not with each letter, nor when it takes the keyboard back after Enter.
  if (join_focus() && std::exchange(focus.entered_field, id) != id)
    focus.field_words = std::string(name) + (text.empty() ? "" : ", ") + std::string(text);
  if (focus.entered_field == id) narrate("field", focus.field_words);
}

std::optional<TypingField> typing_field() { return focus.field; }

}  // namespace golad::viewer
