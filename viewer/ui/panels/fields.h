#pragma once

#include <array>
#include <optional>
#include <string>

#include "viewer/ui/panels/widgets.h"
#include "viewer/ui/state/preferences.h"

namespace golad::viewer {

/// A line of text that the user edits.
class TextField {
 public:
  /// Says whether Enter was pressed in it.
  bool draw(const char* id, float width, const char* hint = "");
  void set(std::string_view text);
  [[nodiscard]] std::string_view text() const { return text_.data(); }

 private:
  std::array<char, 4096> text_{};
};

/// A field for a whole number, with or without commas between its thousands.
class NumberField {
 public:
  bool draw(const char* id, float width) { return field_.draw(id, width); }
  void set(std::uint64_t number);
  /// Throws `BadInput` unless the text is a number in this range.
  [[nodiscard]] std::uint64_t get(std::uint64_t least, std::uint64_t most) const;

 private:
  TextField field_;
};

/// Starts a line of a form: its name, and room for `parts` fields from `indent` on, or on an
/// upright phone below a long one.
float form_row(std::string_view name, float indent, int parts = 1);

/// A button that is lit if it is `chosen`.
bool option_button(const char* text, bool chosen, ImVec2 size = {});

/// A row of buttons, of which the one for `value` is lit. The first stands for `first`. Says
/// whether another was chosen.
template <class Value>
bool choice(float width, Value& value, std::initializer_list<const char*> names, int first = 0) {
  const Value before = value;
  ImGui::PushID(*names.begin());
  for (int index = first; const char* name : names) {
    if (index > first) ImGui::SameLine();
    const auto option = static_cast<Value>(index++);
    if (option_button(name, before == option, {width, 0})) value = option;
  }
  ImGui::PopID();
  return value != before;
}

/// A slider for a whole number. `format` is ours, and never the user's.
bool slider(const char* id, float width, int& value, int least, int most, const char* format,
            bool logarithmic = false);

/// The preferences that both the start screen and a game offer.
void draw_preferences(Preferences& preferences);

}  // namespace golad::viewer
