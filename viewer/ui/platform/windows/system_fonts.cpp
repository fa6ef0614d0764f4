#include "viewer/ui/platform/system_fonts.h"

#include <windows.h>

#include <algorithm>
#include <array>
#include <vector>

namespace golad::viewer {
namespace {

/// What Windows itself sets text in, for one script after another.
constexpr std::array<std::wstring_view, 10> kUsualFamilies{
    L"Segoe UI",      L"Malgun Gothic", L"Microsoft YaHei", L"Yu Gothic",       L"Nirmala UI",
    L"Leelawadee UI", L"Ebrima",        L"Gadugi",          L"Segoe UI Symbol", L"Segoe UI Emoji"};

int CALLBACK note_family(const LOGFONTW* font, const TEXTMETRICW* /*metrics*/, DWORD /*type*/,
                         LPARAM list) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes it as a number
  auto& families = *reinterpret_cast<std::vector<std::wstring>*>(list);
  // A name with @ is the same font, turned for vertical text.
  if (font->lfFaceName[0] != L'@' && std::ranges::count(families, font->lfFaceName) == 0)
    families.emplace_back(font->lfFaceName);
  return TRUE;
}

/// A family's regular font, about which Windows can be asked through `surface`.
class SelectedFont {
 public:
  explicit SelectedFont(const std::wstring& family)
      : font_(CreateFontW(0, 0, 0, 0, FW_NORMAL, FALSE, FALSE, FALSE, DEFAULT_CHARSET, 0, 0, 0, 0,
                          family.c_str())) {
    SelectObject(surface_, font_);
  }
  SelectedFont& operator=(SelectedFont&&) = delete;
  ~SelectedFont() {
    DeleteDC(surface_);
    DeleteObject(font_);
  }

  [[nodiscard]] bool has(wchar_t character) const {
    constexpr WORD kNoGlyph = 0xffff;
    WORD glyph = kNoGlyph;
    GetGlyphIndicesW(surface_, &character, 1, &glyph, GGI_MARK_NONEXISTING_GLYPHS);
    return glyph != kNoGlyph;
  }

  /// The whole file, even if that is a collection of fonts. Empty for a font of bitmaps.
  [[nodiscard]] std::string file() const {
    constexpr DWORD kCollection = 0x66637474;
    for (const DWORD table : {kCollection, DWORD{0}}) {
      const DWORD size = GetFontData(surface_, table, 0, nullptr, 0);
      if (size == GDI_ERROR) continue;
      std::string bytes(size, '\0');
      GetFontData(surface_, table, 0, bytes.data(), size);
      return bytes;
    }
    return "";
  }

 private:
  HDC surface_ = CreateCompatibleDC(nullptr);
  HFONT font_;
};

}  // namespace

struct SystemFonts::Catalog {
  std::vector<std::wstring> families{kUsualFamilies.begin(), kUsualFamilies.end()};
};

SystemFonts::SystemFonts() : catalog_(std::make_unique<Catalog>()) {
  LOGFONTW any{};
  any.lfCharSet = DEFAULT_CHARSET;
  HDC screen = GetDC(nullptr);
  EnumFontFamiliesExW(screen, &any, note_family, reinterpret_cast<LPARAM>(&catalog_->families), 0);
  ReleaseDC(nullptr, screen);
}

SystemFonts::~SystemFonts() = default;

const FontFile* SystemFonts::find(char32_t character) {
  // Windows cannot be asked about a character past 16 bits, so the usual fonts are opened to see.
  const bool can_ask = character <= 0xffff;
  const std::size_t count = can_ask ? catalog_->families.size() : kUsualFamilies.size();
  for (int rank = 0; rank < static_cast<int>(count); ++rank) {
    const std::wstring& family = catalog_->families[rank];
    if (can_ask && !SelectedFont(family).has(static_cast<wchar_t>(character))) continue;
    const FontFile* file =
        load(rank, [&](Loaded& font) { font.bytes = SelectedFont(family).file(); });
    if (file != nullptr && file->has(character)) return file;
  }
  return nullptr;
}

}  // namespace golad::viewer
