#include "viewer/ui/panels/fonts.h"

#include <imgui_internal.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/io/embedded.h"
#include "viewer/ui/platform/page.h"
#include "viewer/ui/platform/system_fonts.h"

namespace golad {
EmbeddedFiles embedded_fonts();
}

namespace golad::viewer {
namespace {

/// Buttons and menus draw our own text without asking for its characters.
constexpr const char* kOwnSigns = "²·×–…→↔↕";

struct Face {
  /// It starts with all of ASCII, unless it is `only` for one text.
  Face(int embedded, float size, const char* only = nullptr)
      : inter{embedded_fonts()[embedded].bytes}, size(size) {
    for (ImWchar character = ' '; character <= (only != nullptr ? ' ' : '~'); ++character)
      wanted.AddChar(character);
    wanted.AddText(only != nullptr ? only : kOwnSigns);
  }

  FontFile inter;
  float size;
  ImFontGlyphRangesBuilder wanted;
  ImFontGlyphRangesBuilder loaded;
  /// Those that no file has.
  std::u32string missing;
  /// What each file is asked for, as pairs of first and last. ImGui keeps pointers to them.
  std::vector<std::pair<const FontFile*, std::vector<ImWchar>>> sources;
};

/// In the order of `Font`.
std::array<Face, 4>& faces() {
  static std::array<Face, 4> all{{{0, 17}, {1, 17}, {1, 27}, {1, 72, "GOLAD.?"}}};
  return all;
}

const FontFile* file_with(char32_t character, const Face& face) {
  if (face.inter.has(character)) return &face.inter;
  static SystemFonts installed;
  return installed.find(character);
}

void choose_sources(Face& face) {
  face.sources = {{&face.inter, {}}};
  face.missing.clear();
  for (char32_t character = ' '; character <= IM_UNICODE_CODEPOINT_MAX; ++character) {
    if (!face.wanted.GetBit(character)) continue;
    const FontFile* file = file_with(character, face);
    if (file == nullptr) {
      face.missing += character;
      continue;
    }
    auto source =
        std::ranges::find(face.sources, file, [](const auto& each) { return each.first; });
    if (source == face.sources.end()) source = face.sources.insert(source, {file, {}});
    source->second.insert(source->second.end(), 2, static_cast<ImWchar>(character));
  }
  for (auto& [file, ranges] : face.sources) ranges.push_back(0);
  face.loaded = face.wanted;
}

void add_face(const Face& face, float pixels) {
  for (const auto& [file, ranges] : face.sources) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.FontNo = file->index;
    config.MergeMode = file != &face.inter;
    // Large letters gain nothing by it.
    config.OversampleH = pixels < 40 ? 2 : 1;
    // ImGui sizes a font by its line, and letters match when their ems do.
    const float line = pixels * (file->height_in_ems() / face.inter.height_in_ems());
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file->bytes.data()),
                                               static_cast<int>(file->bytes.size()), line, &config,
                                               ranges.data());
  }
}

}  // namespace

void load_fonts(float pixels_per_unit) {
  ImGui::GetIO().Fonts->Clear();
  std::vector<MissingGlyph> missing;
  for (Face& face : faces()) {
    choose_sources(face);
    const float pixels = std::round(face.size * pixels_per_unit);
    add_face(face, pixels);
    for (const char32_t character : face.missing)
      missing.push_back({ImGui::GetIO().Fonts->Fonts.back(), character, static_cast<int>(pixels)});
  }
  if constexpr (kInBrowser) draw_with_browsers_fonts(missing);
}

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }

std::string_view font_bytes(Font which) { return faces()[static_cast<int>(which)].inter.bytes; }

void want_characters(std::string_view text, Font face) {
  if (text.empty()) return;
  faces()[static_cast<int>(face)].wanted.AddText(text.data(), text.data() + text.size());
}

bool can_draw(std::string_view text) {
  while (!kInBrowser && !text.empty()) {
    unsigned character = 0;
    const int bytes = ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
    text.remove_prefix(std::clamp<std::size_t>(bytes, 1, text.size()));
    if (file_with(character, faces().front()) == nullptr) return false;
  }
  return true;
}

bool fonts_lack_characters() {
  return std::ranges::any_of(faces(), [](const Face& face) {
    return !std::ranges::equal(face.wanted.UsedChars, face.loaded.UsedChars);
  });
}

}  // namespace golad::viewer
