// A page cannot read the system's fonts, but it can have the browser draw a character.

#include <imgui.h>

#include <algorithm>
#include <map>
#include <utility>

#include "viewer/ui/platform/page.h"
#include "viewer/ui/platform/system_fonts.h"
#include "web/page.h"

namespace golad::viewer {
namespace {

/// Clear pixels on either side of an image. Text may start between two pixels, and a stroke at the
/// very edge would then be lost.
constexpr int kGlyphMargin = 2;

/// Rows of red, green, blue and alpha, by the character and the height of its line.
using GlyphImages = std::map<std::pair<char32_t, int>, std::vector<unsigned char>>;

std::vector<unsigned char> image_from_browser(const MissingGlyph& glyph) {
  const auto image = web::page().call<emscripten::val>(
      "drawGlyph", static_cast<unsigned>(glyph.character), glyph.line_pixels, kGlyphMargin);
  return emscripten::convertJSArrayToNumberVector<unsigned char>(image["data"]);
}

}  // namespace

struct SystemFonts::Catalog {};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

const FontFile* SystemFonts::find(char32_t /*character*/) { return nullptr; }

void draw_with_browsers_fonts(const std::vector<MissingGlyph>& glyphs) {
  if (glyphs.empty()) return;
  // Each new character has all fonts loaded again, and a language may have a thousand.
  static GlyphImages kept;
  GlyphImages earlier = std::exchange(kept, {});
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  std::vector<std::pair<int, const std::vector<unsigned char>*>> images;
  for (const MissingGlyph& glyph : glyphs) {
    const std::pair key(glyph.character, glyph.line_pixels);
    kept.insert(earlier.extract(key));
    std::vector<unsigned char>& image = kept[key];
    if (image.empty()) image = image_from_browser(glyph);
    const int width = static_cast<int>(image.size()) / (4 * glyph.line_pixels);
    images.emplace_back(atlas.AddCustomRectFontGlyph(
                            glyph.font, glyph.character, width, glyph.line_pixels,
                            static_cast<float>(width - 2 * kGlyphMargin), {-kGlyphMargin, 0}),
                        &image);
  }
  unsigned char* pixels = nullptr;
  int pitch = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &pitch, nullptr);
  for (const auto& [index, image] : images) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(index);
    const int row_bytes = 4 * place.Width;
    for (int y = 0; y < place.Height; ++y)
      std::copy_n(image->data() + y * row_bytes, row_bytes,
                  pixels + 4 * ((place.Y + y) * pitch + place.X));
  }
}

}  // namespace golad::viewer
