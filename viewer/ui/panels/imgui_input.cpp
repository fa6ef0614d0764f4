#include "viewer/ui/panels/window.h"

#include <imgui.h>

#include "viewer/ui/state/key_names.h"

namespace golad::viewer {
namespace {

/// Those that ImGui's text fields use.
constexpr std::pair<std::string_view, ImGuiKey> kEditingKeys[] = {{"Enter", ImGuiKey_Enter},
                                                                  {"Escape", ImGuiKey_Escape},
                                                                  {"Backspace", ImGuiKey_Backspace},
                                                                  {"Insert", ImGuiKey_Insert},
                                                                  {"Delete", ImGuiKey_Delete},
                                                                  {"Home", ImGuiKey_Home},
                                                                  {"End", ImGuiKey_End},
                                                                  {"Left", ImGuiKey_LeftArrow},
                                                                  {"Right", ImGuiKey_RightArrow},
                                                                  {"A", ImGuiKey_A},
                                                                  {"C", ImGuiKey_C},
                                                                  {"V", ImGuiKey_V},
                                                                  {"X", ImGuiKey_X},
                                                                  {"Y", ImGuiKey_Y},
                                                                  {"Z", ImGuiKey_Z}};

}  // namespace

// ImGui sees a key down for one frame, and each repeat as a new press.
void tell_imgui(const Input& input) {
  ImGuiIO& io = ImGui::GetIO();
  const auto is_pressed = [&](std::string_view key) {
    return input.key == with_modifiers(std::string(key), input.modifiers);
  };
  const Vec place = input.pointer.value_or(Vec{-FLT_MAX, -FLT_MAX});
  const ImVec2 pointer{static_cast<float>(place.x), static_cast<float>(place.y)};
  const ImVec2 wheel{static_cast<float>(input.wheel.x), static_cast<float>(input.wheel.y)};
#if IMGUI_VERSION_NUM < 18700
  io.KeyCtrl = input.modifiers.control;
  io.KeyShift = input.modifiers.shift;
  for (const auto& [name, key] : kEditingKeys) io.KeysDown[io.KeyMap[key]] = is_pressed(name);
  io.MousePos = pointer;
  for (int index = 0; index < Input::kButtons; ++index) io.MouseDown[index] = input.buttons[index];
  io.MouseWheelH = wheel.x;
  io.MouseWheel = wheel.y;
#else
#if IMGUI_VERSION_NUM < 18823
  constexpr ImGuiKey ImGuiMod_Ctrl = ImGuiKey_ModCtrl;
  constexpr ImGuiKey ImGuiMod_Shift = ImGuiKey_ModShift;
#endif
  io.ConfigInputTrickleEventQueue = false;
  io.AddKeyEvent(ImGuiMod_Ctrl, input.modifiers.control);
  io.AddKeyEvent(ImGuiMod_Shift, input.modifiers.shift);
  for (const auto& [name, key] : kEditingKeys) io.AddKeyEvent(key, is_pressed(name));
  io.AddMousePosEvent(pointer.x, pointer.y);
  for (int index = 0; index < Input::kButtons; ++index)
    io.AddMouseButtonEvent(index, input.buttons[index]);
  io.AddMouseWheelEvent(wheel.x, wheel.y);
#endif
  for (const char32_t character : input.text) io.AddInputCharacter(character);
}

}  // namespace golad::viewer
