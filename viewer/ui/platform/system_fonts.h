#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace golad::viewer {

struct FontFile {
  std::string_view bytes;
  /// Of the font, in a file that has several.
  int index = 0;

  /// From the top of a line to its bottom, or 0 if ImGui could not draw this font.
  [[nodiscard]] float height_in_ems() const;
  [[nodiscard]] bool has(char32_t character) const;
};

/// The fonts that are installed, in the desktop's order for a sans-serif text.
class SystemFonts {
 public:
  SystemFonts();
  SystemFonts& operator=(SystemFonts&&) = delete;
  ~SystemFonts();

  /// The first that has this character, or null. It lasts as long as this does.
  [[nodiscard]] const FontFile* find(char32_t character);

 private:
  struct Catalog;
  /// All of a file, and which of its fonts is meant. It has no bytes if ImGui cannot draw that.
  struct Loaded {
    std::string bytes;
    FontFile file;
  };

  /// The font of this rank, or null if it is of no use. The first call has `read` fill in its bytes
  /// and its index.
  [[nodiscard]] const FontFile* load(int rank, const std::function<void(Loaded&)>& read);

  std::unique_ptr<Catalog> catalog_;
  std::map<int, Loaded> loaded_;
};

}  // namespace golad::viewer
