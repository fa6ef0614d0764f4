#include "core/puzzle/theme.h"

#include "core/base/vector_of.h"
#include "core/io/value_parsers.h"

namespace golad::puzzle {

namespace {

struct ThemeWords {
  std::string_view name;
  std::string_view description;
};

/// By `Theme`.
constexpr std::array<ThemeWords, kThemes.size()> kThemeWords{{
    {"collapse", "One kill brings down a group."},
    {"takeover", "A cell that you kill is born again in your color."},
    {"crowding", "A birth gives their cells too many neighbors."},
    {"undermining", "The cells that you sacrifice were keeping theirs alive."},
    {"free-sacrifice", "A birth is paid for with cells that would die anyway."},
    {"steal", "A cell that would be born in their color becomes yours."},
    {"block", "A block, which would last for ever, is broken or taken over."},
    {"quiet", "The first turn gains nothing yet, and prepares the win."},
    {"double-blow", "A banked action lets you strike twice in one turn."},
    {"rescue", "The game looks lost, and nearly every turn does lose it."},
}};

}  // namespace

std::string_view name_of(Theme theme) { return kThemeWords[static_cast<int>(theme)].name; }

std::string_view description_of(Theme theme) {
  return kThemeWords[static_cast<int>(theme)].description;
}

std::vector<std::string_view> names_of(std::span<const Theme> themes) {
  return vector_of(themes, [](Theme theme) { return name_of(theme); });
}

Theme parse_theme(std::string_view name) { return kThemes[parse_choice(name, names_of(kThemes))]; }

}  // namespace golad::puzzle
