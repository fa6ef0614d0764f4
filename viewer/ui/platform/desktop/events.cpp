#include "viewer/ui/platform/desktop/events.h"

#include <GLFW/glfw3.h>

#include <map>

#include "viewer/ui/state/key_names.h"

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

}  // namespace

void queue_key(InputQueue& queue, int key, int action, int modifiers) {
  if (action == GLFW_RELEASE || (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) return;
  // Enter toggles, or ends a turn, so holding it must not do so again.
  if (action == GLFW_REPEAT && special_name(key) == "Enter") return;
  const Modifiers held = modifiers_of(modifiers);
  queue.add(
      InputQueue::Key{name_of_glfw_key(key, held), held, action == GLFW_REPEAT, {}, glfwGetTime()});
}

void queue_button(InputQueue& queue, int button, int action, int modifiers) {
  if (button >= Input::kButtons) return;
  queue.add(
      InputQueue::Button{button, action == GLFW_PRESS, modifiers_of(modifiers), glfwGetTime()});
}

}  // namespace golad::viewer
