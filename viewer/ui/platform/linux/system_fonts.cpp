#include "viewer/ui/platform/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include <fstream>
#include <sstream>

namespace golad::viewer {

struct SystemFonts::Catalog {
  std::unique_ptr<FcConfig, void (*)(FcConfig*)> config{FcInitLoadConfigAndFonts(),
                                                        FcConfigDestroy};
  std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts{nullptr, FcFontSetDestroy};
};

SystemFonts::SystemFonts() : catalog_(std::make_unique<Catalog>()) {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
  FcConfigSubstitute(catalog_->config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  catalog_->fonts.reset(
      FcFontSort(catalog_->config.get(), wanted.get(), FcFalse, nullptr, &result));
}

SystemFonts::~SystemFonts() = default;

const FontFile* SystemFonts::find(char32_t character) {
  for (int rank = 0; catalog_->fonts && rank < catalog_->fonts->nfont; ++rank) {
    FcCharSet* has = nullptr;
    FcPatternGetCharSet(catalog_->fonts->fonts[rank], FC_CHARSET, 0, &has);
    if (FcCharSetHasChar(has, character) == FcTrue && load(rank).is_usable) return &load(rank).file;
  }
  return nullptr;
}

const SystemFonts::Loaded& SystemFonts::load(int rank) {
  const auto [entry, is_new] = loaded_.try_emplace(rank);
  Loaded& font = entry->second;
  const FcPattern* pattern = catalog_->fonts->fonts[rank];
  FcChar8* path = nullptr;
  if (!is_new || FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch) return font;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &font.file.index);
  std::ostringstream bytes;
  bytes << std::ifstream(reinterpret_cast<const char*>(path), std::ios::binary).rdbuf();
  font.bytes = std::move(bytes).str();
  // The upper half names a weight of a variable font.
  font.file = {font.bytes, font.file.index & 0xffff};
  font.is_usable = font.file.height_in_ems() > 0;
  if (!font.is_usable) font = {};
  return font;
}

}  // namespace golad::viewer
