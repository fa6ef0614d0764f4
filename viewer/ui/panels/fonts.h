#pragma once

#include <imgui.h>

#include <string_view>

namespace golad::viewer {

enum class Font { Regular, Strong, Heading, Title };

/// Sets ImGui's fonts anew, with so many pixels to a unit of the layout. Between frames.
void load_fonts(float pixels_per_unit);
[[nodiscard]] ImFont* font(Font which);
/// Its file, for text that is not drawn in the window. Any thread may ask.
[[nodiscard]] std::string_view font_bytes(Font which);

/// The next `load_fonts` is to have the characters of this text, from the system's fonts if need
/// be. All of them would take seconds to draw.
void want_characters(std::string_view text, Font face);
[[nodiscard]] bool fonts_lack_characters();
/// Whether there is a font for each character. A browser is taken to have one.
[[nodiscard]] bool can_draw(std::string_view text);

}  // namespace golad::viewer
