#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/platform/system.h"

struct ImFont;

// What only a browser has, in web/. Call it under `if constexpr (kInBrowser)`.

namespace golad::viewer {

/// `use` gets a copy of what the user has chosen, in a later frame or never.
void pick_file(bool wants_folder, std::function<void(const std::filesystem::path&)> use);

[[nodiscard]] std::string site_address();

/// Of the page's own words. One that `is_chosen` in the settings is remembered for the next
/// loading.
void set_page_language(const std::string& code, bool is_chosen);

struct MissingGlyph {
  ImFont* font = nullptr;
  char32_t character = 0;
  int line_pixels = 0;
};

/// After all fonts have been added.
void draw_with_browsers_fonts(const std::vector<MissingGlyph>& glyphs);

}  // namespace golad::viewer
