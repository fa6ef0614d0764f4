#include "viewer/platform/events.h"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <map>

#include "viewer/shell/state/key_names.h"

namespace golad::viewer {
namespace {

/// Empty for a key that types a character.
std::string special_name(int key) {
  static const std::map<int, std::string> names{
      {GLFW_KEY_ENTER, "Enter"},   {GLFW_KEY_KP_ENTER, "Enter"},      {GLFW_KEY_ESCAPE, "Escape"},
      {GLFW_KEY_TAB, "Tab"},       {GLFW_KEY_BACKSPACE, "Backspace"}, {GLFW_KEY_INSERT, "Insert"},
      {GLFW_KEY_DELETE, "Delete"}, {GLFW_KEY_HOME, "Home"},           {GLFW_KEY_END, "End"},
      {GLFW_KEY_LEFT, "Left"},     {GLFW_KEY_RIGHT, "Right"},         {GLFW_KEY_UP, "Up"},
      {GLFW_KEY_DOWN, "Down"}};
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return 'F' + std::to_string(key - GLFW_KEY_F1 + 1);
  const auto found = names.find(key);
  return found != names.end() ? found->second : "";
}

std::string_view label_of(int key) {
  const char* label = glfwGetKeyName(key, 0);
  return label != nullptr ? label : "";
}

bool layout_is_latin() {
  for (int key = GLFW_KEY_A; key <= GLFW_KEY_Z; ++key) {
    const std::string_view label = label_of(key);
    if (label >= "a" && label <= "z") return true;
  }
  return false;
}

std::string name_of_glfw_key(int key, Modifiers modifiers) {
  if (const std::string name = special_name(key); !name.empty())
    return with_modifiers(name, modifiers);
  if (key == GLFW_KEY_SPACE && (modifiers.control || modifiers.shift))
    return with_modifiers("Space", modifiers);
  // GLFW numbers these by what a US keyboard has there.
  if (key >= GLFW_KEY_APOSTROPHE && key <= GLFW_KEY_GRAVE_ACCENT)
    return name_of_key({static_cast<char>(key), label_of(key), layout_is_latin()}, modifiers);
  const bool is_on_keypad = key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_ADD;
  return is_on_keypad && modifiers.control
             ? with_modifiers(key == GLFW_KEY_KP_0 ? "0" : std::string(label_of(key)), modifiers)
             : "";
}

Modifiers modifiers_of(int bits) {
  return {(bits & GLFW_MOD_CONTROL) != 0, (bits & GLFW_MOD_SHIFT) != 0};
}

/// Those that ImGui's text fields use.
constexpr std::pair<std::string_view, ImGuiKey> kEditingKeys[] = {{"Enter", ImGuiKey_Enter},
                                                                  {"Escape", ImGuiKey_Escape},
                                                                  {"Tab", ImGuiKey_Tab},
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

void queue_key(InputQueue& queue, int key, int action, int modifiers) {
  if (action == GLFW_RELEASE || (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) return;
  // Enter toggles, or ends a turn, so holding it must not do so again.
  if (action == GLFW_REPEAT && special_name(key) == "Enter") return;
  const Modifiers held = modifiers_of(modifiers);
  queue.add(InputQueue::Key{name_of_glfw_key(key, held), held, action == GLFW_REPEAT, {}});
}

void queue_button(InputQueue& queue, int button, int action, int modifiers) {
  if (button >= Input::kButtons) return;
  queue.add(InputQueue::Button{button, action == GLFW_PRESS, modifiers_of(modifiers)});
}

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
