#include "viewer/ui/state/key_names.h"

#include <algorithm>

#include "core/io/text.h"

namespace golad::viewer {

std::string name_of_key(PrintingKey key, Modifiers modifiers) {
  const std::string own =
      key.label.size() == 1 ? name_of_character(static_cast<unsigned char>(key.label[0])) : "";
  const bool is_letter = key.us >= 'A' && key.us <= 'Z';
  const bool goes_by_place = !key.layout_is_latin && (own.empty() || is_letter);
  const std::string us(1, key.us);
  if (!modifiers.control) return goes_by_place ? us : "";
  // French and Czech keyboards have their digits under Shift. Ctrl-- and Ctrl-+ are still needed.
  const bool hides_digit = is_digit(key.us) && own != "-" && own != "+";
  const std::string name = goes_by_place || hides_digit ? us : own;
  return name.empty() ? "" : with_modifiers(name, modifiers);
}

std::string name_of_pages_key(std::string_view key, std::string_view code, Modifiers modifiers) {
  if (key.starts_with("Arrow")) key.remove_prefix(std::string_view("Arrow").size());
  if (key == " ") key = "Space";
  if (std::ranges::count(
          split("Enter Escape Tab Backspace Delete Home End Left Right Up Down Space F2"), key) > 0)
    return with_modifiers(std::string(key), modifiers);
  // A letter of another script means what a US keyboard has in its place.
  if (code.starts_with("Key") && !key.empty() && static_cast<unsigned char>(key[0]) > '~')
    key = code.substr(code.size() - 1);
  if (key.size() != 1) return "";
  const std::string name = name_of_character(static_cast<unsigned char>(key[0]));
  return modifiers.control ? with_modifiers(name, modifiers) : name;
}

bool is_browsers_key(std::string_view name) {
  if (name.size() > 1 && name[0] == 'F' && name != "F2") return true;
  return name.starts_with("Ctrl-") &&
         std::ranges::count(split("A C O S V X Y Z Left Right Backspace Shift-Z"),
                            name.substr(std::string_view("Ctrl-").size())) == 0;
}

std::string name_of_character(char32_t character) {
  if (character > '~') return "";
  return character == ' ' ? "Space" : capitalized(std::string(1, static_cast<char>(character)));
}

std::string with_modifiers(const std::string& key, Modifiers modifiers) {
  return std::string(modifiers.control ? "Ctrl-" : "") + (modifiers.shift ? "Shift-" : "") + key;
}

}  // namespace golad::viewer
