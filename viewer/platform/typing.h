#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace golad::viewer {

/// The keys pressed since the last frame, by name: "F", "+", "Space", "Shift-Tab", "Ctrl-Shift-Z".
/// ImGui's own names differ between its versions.
struct Typing {
  std::vector<std::string> keys;

  [[nodiscard]] bool has(std::string_view key) const { return std::ranges::count(keys, key) > 0; }

  // From GLFW's two callbacks.
  void add_key(int key, int action, int modifiers);
  void add_character(unsigned character);
};

}  // namespace golad::viewer
