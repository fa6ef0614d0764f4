#pragma once

#include <string>
#include <string_view>

#include "viewer/ui/state/input.h"

// The names by which commands know their keys, on any keyboard layout.

namespace golad::viewer {

/// A key that types something.
struct PrintingKey {
  /// What a US keyboard has in its place, letters as capitals.
  char us = 0;
  /// What it types on the user's layout, without Shift.
  std::string_view label;
  bool layout_is_latin = true;
};

/// On a Latin layout a key means what it types, and the name is empty where that is yet to come. On
/// any other, letters mean what a US keyboard has in their place.
[[nodiscard]] std::string name_of_key(PrintingKey key, Modifiers modifiers);
/// By a keyboard event's `key` and `code`. Empty for one that no command could have.
[[nodiscard]] std::string name_of_pages_key(std::string_view key, std::string_view code,
                                            Modifiers modifiers);
/// Whether a page should leave it to the browser.
[[nodiscard]] bool is_browsers_key(std::string_view name);
/// Empty for one that is not ASCII.
[[nodiscard]] std::string name_of_character(char32_t character);
/// "Ctrl-Shift-" and the like, in front of `key`.
[[nodiscard]] std::string with_modifiers(const std::string& key, Modifiers modifiers);

}  // namespace golad::viewer
