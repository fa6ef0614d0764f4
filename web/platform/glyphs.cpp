// A page cannot read the system's fonts, but it can have the browser draw a character.

#include <imgui.h>

#include <cmath>

#include "viewer/ui/platform/page.h"
#include "viewer/ui/platform/system_fonts.h"
#include "web/page.h"

namespace golad::viewer {

struct SystemFonts::Catalog {};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

const FontFile* SystemFonts::find(char32_t /*character*/) { return nullptr; }

void draw_with_browsers_fonts(const std::vector<MissingGlyph>& glyphs) {
  if (glyphs.empty()) return;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  std::vector<std::pair<int, emscripten::val>> images;
  for (const MissingGlyph& glyph : glyphs) {
    const auto image = web::page().call<emscripten::val>(
        "drawGlyph", static_cast<unsigned>(glyph.character), glyph.line_pixels);
    const int width = image["width"].as<int>();
    images.emplace_back(atlas.AddCustomRectFontGlyph(glyph.font, glyph.character, width,
                                                     glyph.line_pixels, static_cast<float>(width)),
                        image["data"]);
  }
  unsigned char* pixels = nullptr;
  int pitch = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &pitch, nullptr);
  for (const auto& [index, data] : images) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(index);
    const int row_bytes = 4 * place.Width;
    for (int y = 0; y < place.Height; ++y) {
      unsigned char* row = pixels + 4 * ((place.Y + y) * pitch + place.X);
      emscripten::val(emscripten::typed_memory_view(row_bytes, row))
          .call<void>("set",
                      data.call<emscripten::val>("subarray", y * row_bytes, (y + 1) * row_bytes));
    }
  }
}

}  // namespace golad::viewer
