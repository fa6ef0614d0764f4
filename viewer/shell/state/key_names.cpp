#include "viewer/shell/state/key_names.h"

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

std::string name_of_character(char32_t character) {
  if (character > '~') return "";
  return character == ' ' ? "Space" : capitalized(std::string(1, static_cast<char>(character)));
}

std::string with_modifiers(const std::string& key, Modifiers modifiers) {
  return std::string(modifiers.control ? "Ctrl-" : "") + (modifiers.shift ? "Shift-" : "") + key;
}

}  // namespace golad::viewer
