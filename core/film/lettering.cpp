#include "core/film/lettering.h"

#include <stb_truetype.h>
#include <utf8cpp/utf8.h>
#include <algorithm>
#include <cmath>

#include "core/io/embedded.h"

namespace golad {

EmbeddedFiles embedded_fonts();

namespace {

stbtt_fontinfo caption_font() {
  stbtt_fontinfo font{};
  const std::string_view semibold = embedded_fonts()[1].bytes;
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(semibold.data()), 0);
  return font;
}

std::u32string characters_in(std::string_view text) {
  return utf8::utf8to32(utf8::replace_invalid(text));
}

/// Calls `visit(character, x)` for each, and gives the width of all. Both are in the font's units.
template <class Visit>
int lay_out_line(const stbtt_fontinfo& font, std::string_view text, Visit visit) {
  const auto advance_of = [&](int character) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
    return advance;
  };
  int x = 0;
  for (const char32_t each : characters_in(text)) {
    const auto character = static_cast<int>(each);
    const int room = advance_of(character >= '0' && character <= '9' ? '0' : character);
    visit(character, x + (room - advance_of(character)) / 2);
    x += room;
  }
  return x;
}

}  // namespace

double Lettering::width_of(std::string_view text) const {
  const stbtt_fontinfo font = caption_font();
  const double scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(height_));
  return scale * lay_out_line(font, text, [](int /*character*/, int /*x*/) {});
}

void Lettering::write(Picture& picture, double left, double middle, std::string_view text,
                      Color color) const {
  constexpr double kCapitalHeight = 0.6;
  // With few shades, the letters leave most of a GIF's palette to the board.
  constexpr int kShadeStep = 17;
  const stbtt_fontinfo font = caption_font();
  const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(height_));
  const std::int64_t baseline = std::llround(middle + kCapitalHeight * height_ / 2);
  lay_out_line(font, text, [&](int character, int x) {
    const double pen = left + x * double{scale};
    int width = 0;
    int height = 0;
    int right = 0;
    int down = 0;
    unsigned char* cover = stbtt_GetCodepointBitmapSubpixel(
        &font, scale, scale, static_cast<float>(pen - std::floor(pen)), 0, character, &width,
        &height, &right, &down);
    const Point corner{std::llround(std::floor(pen)) + right, baseline + down};
    for (int at = 0; cover != nullptr && at < width * height; ++at) {
      const Point pixel = corner + Point{at % width, at / width};
      const int shade = (cover[at] + kShadeStep / 2) / kShadeStep * kShadeStep;
      if (Rect::of(picture.size).contains(pixel))
        picture.row(pixel.y)[pixel.x] = blended(picture.at(pixel), color, shade / 255.0);
    }
    stbtt_FreeBitmap(cover, nullptr);
  });
}

Color blended(Color below, Color above, double share) {
  for (const auto part : {&Color::red, &Color::green, &Color::blue}) {
    below.*part =
        static_cast<std::uint8_t>(std::lround(below.*part + share * (above.*part - below.*part)));
  }
  return below;
}

void fill_rect(Picture& picture, Rect area, Color color) {
  area = intersection(area, Rect::of(picture.size));
  for (std::int64_t y = area.y; y < area.bottom(); ++y)
    std::fill_n(picture.row(y) + area.x, area.width, color);
}

}  // namespace golad
