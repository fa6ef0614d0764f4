#include <stb_truetype.h>

#include <optional>

#include "viewer/ui/platform/system_fonts.h"

namespace golad::viewer {
namespace {

/// With the library that ImGui draws fonts with, which knows no bitmaps and no CFF2 outlines.
std::optional<stbtt_fontinfo> parse_font(FontFile file) {
  constexpr std::size_t kHeaderBytes = 16;
  if (file.bytes.size() < kHeaderBytes) return std::nullopt;
  const auto* data = reinterpret_cast<const unsigned char*>(file.bytes.data());
  const int offset = stbtt_GetFontOffsetForIndex(data, file.index);
  stbtt_fontinfo font{};
  if (offset < 0 || stbtt_InitFont(&font, data, offset) == 0) return std::nullopt;
  return font;
}

}  // namespace

float FontFile::height_in_ems() const {
  const std::optional font = parse_font(*this);
  if (!font) return 0;
  return stbtt_ScaleForMappingEmToPixels(&*font, 1) / stbtt_ScaleForPixelHeight(&*font, 1);
}

bool FontFile::has(char32_t character) const {
  const std::optional font = parse_font(*this);
  return font && stbtt_FindGlyphIndex(&*font, static_cast<int>(character)) != 0;
}

const FontFile* SystemFonts::load(int rank, const std::function<void(Loaded&)>& read) {
  const auto [entry, is_new] = loaded_.try_emplace(rank);
  Loaded& font = entry->second;
  if (is_new) {
    read(font);
    font.file.bytes = font.bytes;
    if (font.file.height_in_ems() <= 0) font = {};
  }
  return font.bytes.empty() ? nullptr : &font.file;
}

}  // namespace golad::viewer
