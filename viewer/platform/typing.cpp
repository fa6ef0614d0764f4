#include "viewer/platform/typing.h"

#include <GLFW/glfw3.h>

#include <map>

#include "core/base/text.h"

namespace golad::viewer {
namespace {

/// Empty for a key that types a character.
std::string special_name(int key) {
  static const std::map<int, std::string> names{{GLFW_KEY_ENTER, "Enter"},
                                                {GLFW_KEY_KP_ENTER, "Enter"},
                                                {GLFW_KEY_ESCAPE, "Escape"},
                                                {GLFW_KEY_TAB, "Tab"},
                                                {GLFW_KEY_BACKSPACE, "Backspace"},
                                                {GLFW_KEY_DELETE, "Delete"},
                                                {GLFW_KEY_HOME, "Home"},
                                                {GLFW_KEY_END, "End"},
                                                {GLFW_KEY_LEFT, "Left"},
                                                {GLFW_KEY_RIGHT, "Right"},
                                                {GLFW_KEY_UP, "Up"},
                                                {GLFW_KEY_DOWN, "Down"}};
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return 'F' + std::to_string(key - GLFW_KEY_F1 + 1);
  const auto found = names.find(key);
  return found != names.end() ? found->second : "";
}

/// The letter that the user's layout has there, or else what a US keyboard has.
std::string printable_name(int key) {
  if (key < GLFW_KEY_APOSTROPHE || key > GLFW_KEY_GRAVE_ACCENT) return "";
  const char* name = glfwGetKeyName(key, 0);
  const bool is_letter = name != nullptr && name[0] >= 'a' && name[0] <= 'z';
  return is_letter ? capitalized(name) : std::string(1, static_cast<char>(key));
}

}  // namespace

void Typing::add_key(int key, int action, int modifiers) {
  const bool control = (modifiers & GLFW_MOD_CONTROL) != 0;
  std::string name = special_name(key);
  if (name.empty() && control) name = printable_name(key);
  // Enter toggles, or ends a turn, so holding it must not do so again.
  if (name.empty() || action == GLFW_RELEASE || (action == GLFW_REPEAT && name == "Enter")) return;
  if ((modifiers & GLFW_MOD_SHIFT) != 0) name = "Shift-" + name;
  if ((modifiers & GLFW_MOD_ALT) == 0) keys.push_back(control ? "Ctrl-" + name : name);
}

void Typing::add_character(unsigned character) {
  if (character > '~') return;
  keys.push_back(character == ' ' ? "Space"
                                  : capitalized(std::string(1, static_cast<char>(character))));
}

}  // namespace golad::viewer
