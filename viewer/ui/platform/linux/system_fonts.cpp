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
    const FcPattern* pattern = catalog_->fonts->fonts[rank];
    FcCharSet* has = nullptr;
    FcPatternGetCharSet(pattern, FC_CHARSET, 0, &has);
    if (FcCharSetHasChar(has, character) != FcTrue) continue;
    const FontFile* file = load(rank, [&](Loaded& font) {
      FcChar8* path = nullptr;
      if (FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch) return;
      std::ostringstream bytes;
      bytes << std::ifstream(reinterpret_cast<const char*>(path), std::ios::binary).rdbuf();
      font.bytes = std::move(bytes).str();
      FcPatternGetInteger(pattern, FC_INDEX, 0, &font.file.index);
      // The upper half names a weight of a variable font.
      font.file.index &= 0xffff;
    });
    if (file != nullptr) return file;
  }
  return nullptr;
}

}  // namespace golad::viewer
