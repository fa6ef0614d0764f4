#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "viewer/ui/panels/widgets.h"
#include "viewer/ui/state/preferences.h"

namespace golad::viewer {

/// A line of text that the user edits.
class TextField {
 public:
  /// Says whether Enter was pressed in it. The `id` is "##" and its name, which a screen reader is
  /// told. Both it and the `hint` are English.
  bool draw(const char* id, float width, const char* hint = "");
  void set(std::string_view text);
  [[nodiscard]] std::string_view text() const { return text_.data(); }
  /// With or without commas between its thousands. Throws `BadInput` unless it is in this range.
  [[nodiscard]] std::uint64_t number(std::uint64_t least, std::uint64_t most) const {
    return parse_grouped_count(text(), least, most);
  }

 private:
  std::array<char, 4096> text_{};
};

/// The fields of a form that edit whole numbers in place. A number changes as soon as its text is
/// valid, and other text stays in its field.
class NumberFields {
 public:
  using Parse = std::uint64_t (*)(std::string_view, std::uint64_t least, std::uint64_t most);

  /// `name` is for messages and screen readers.
  template <class Number>
  void draw(const std::string& name, float width, Number& value, std::uint64_t least,
            std::uint64_t most, Parse parse = parse_grouped_count) {
    value = static_cast<Number>(
        edit(name, width, static_cast<std::uint64_t>(value), least, most, parse));
  }

  /// What is wrong with the first invalid field that was drawn since the last call, or nothing.
  [[nodiscard]] std::string take_trouble();

 private:
  struct Bound {
    TextField field;
    std::optional<std::uint64_t> value;
  };

  std::uint64_t edit(const std::string& name, float width, std::uint64_t value, std::uint64_t least,
                     std::uint64_t most, Parse parse);

  std::map<std::string, Bound> fields_;
  std::string trouble_;
};

/// Calls `job`, and gives what a form is to say of the `BadInput` that it throws, or nothing.
[[nodiscard]] inline std::string refusal_of(const std::function<void()>& job) {
  return capitalized(message_of<BadInput>(job).value_or(""));
}

/// Starts a line of a form: its English name, and room for `parts` fields from `indent` on, or on
/// an upright phone below a long one.
float form_row(std::string_view name, float indent, int parts = 1);

/// A button that is lit if it is `chosen`, as a screen reader is told.
bool option_button(const char* text, bool chosen, ImVec2 size = {}, bool is_enabled = true);

/// A row of buttons, of which the one for `value` is lit. The first stands for `first`. Says
/// whether another was chosen.
template <class Value>
bool choice(float width, Value& value, std::initializer_list<const char*> names, int first = 0) {
  const Value before = value;
  const ScopedId id(*names.begin());
  for (int index = first; const char* name : names) {
    if (index > first) ImGui::SameLine();
    const auto option = static_cast<Value>(index++);
    if (option_button(name, before == option, {width, 0})) value = option;
  }
  return value != before;
}

/// A slider for a whole number. `format` is ours, and never the user's.
bool slider(const char* id, float width, int& value, int least, int most, const char* format,
            bool logarithmic = false);

/// The preferences that both the start screen and a game offer.
void draw_preferences(Preferences& preferences);

}  // namespace golad::viewer
