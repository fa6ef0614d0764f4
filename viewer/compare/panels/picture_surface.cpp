#include "viewer/compare/panels/picture_surface.h"

#include <imgui_internal.h>
#include <stb_truetype.h>
#include <algorithm>
#include <cmath>

namespace golad::viewer {
namespace {

Color color_from(ImU32 color) {
  const auto part = [&](int shift) { return static_cast<std::uint8_t>(color >> shift); };
  return {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT)};
}

struct ScaledFont {
  ScaledFont(Font face, double height) {
    stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(font_bytes(face).data()), 0);
    scale = stbtt_ScaleForPixelHeight(&info, static_cast<float>(height));
  }

  /// Calls `visit(character, x)` for each, and gives the width of all.
  template <class Visit>
  double lay_out(std::string_view text, Visit visit) const {
    double x = 0;
    while (!text.empty()) {
      unsigned character = 0;
      const int bytes = ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
      text.remove_prefix(std::clamp<std::size_t>(bytes, 1, text.size()));
      visit(static_cast<int>(character), x);
      int advance = 0;
      stbtt_GetCodepointHMetrics(&info, static_cast<int>(character), &advance, nullptr);
      x += advance * double{scale};
    }
    return x;
  }

  stbtt_fontinfo info{};
  float scale = 0;
};

double distance_to_segment(Vec point, Vec from, Vec to) {
  const auto dot = [](Vec a, Vec b) { return a.x * b.x + a.y * b.y; };
  const Vec along = to - from;
  const double share =
      from == to ? 0 : std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
  const Vec away = point - (from + along * share);
  return std::sqrt(dot(away, away));
}

}  // namespace

PictureSurface::PictureSurface(Size size, ImU32 background)
    : picture_{size, std::vector(static_cast<std::size_t>(size.cells()), color_from(background))} {}

void PictureSurface::blend(Point pixel, ImU32 color, double cover) {
  if (cover <= 0 || !Rect::of(picture_.size).contains(pixel)) return;
  Color& below = picture_.row(pixel.y)[pixel.x];
  const Color above = color_from(color);
  for (const auto part : {&Color::red, &Color::green, &Color::blue})
    below.*part =
        static_cast<std::uint8_t>(std::lround(below.*part + cover * (above.*part - below.*part)));
}

void PictureSurface::line(Vec from, Vec to, double width, ImU32 color) {
  const double reach = width / 2 + 0.5;
  const Point first{std::llround(std::min(from.x, to.x) - reach),
                    std::llround(std::min(from.y, to.y) - reach)};
  const Point last{std::llround(std::max(from.x, to.x) + reach),
                   std::llround(std::max(from.y, to.y) + reach)};
  for (Point at = first; at.y <= last.y; ++at.y) {
    for (at.x = first.x; at.x <= last.x; ++at.x)
      blend(at, color, std::min(1.0, reach - distance_to_segment(to_vec(at), from, to)));
  }
}

void PictureSurface::text(Vec corner, std::string_view text, ImU32 color) {
  const ScaledFont font(face_, height_);
  int ascent = 0;
  stbtt_GetFontVMetrics(&font.info, &ascent, nullptr, nullptr);
  const std::int64_t baseline = std::llround(corner.y + ascent * double{font.scale});
  font.lay_out(text, [&](int character, double x) {
    const double pen = std::floor(corner.x + x);
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    unsigned char* cover = stbtt_GetCodepointBitmapSubpixel(
        &font.info, font.scale, font.scale, static_cast<float>(corner.x + x - pen), 0, character,
        &width, &height, &left, &top);
    for (int at = 0; cover != nullptr && at < width * height; ++at)
      blend({std::llround(pen) + left + at % width, baseline + top + at / width}, color,
            cover[at] / 255.0);
    stbtt_FreeBitmap(cover, nullptr);
  });
}

double PictureSurface::text_width(std::string_view text) const {
  return ScaledFont(face_, height_).lay_out(text, [](int /*character*/, double /*x*/) {});
}

}  // namespace golad::viewer
