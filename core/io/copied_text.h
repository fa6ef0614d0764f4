#pragma once

#include <string>
#include <string_view>

// What a pattern picks up on its way through a forum, a chat or a browser.

namespace golad {

/// The bytes of the no-break or zero-width space that `text` starts with, or 0.
[[nodiscard]] std::size_t web_blank_length(std::string_view text);
/// With a space for each byte of those, so that all else keeps its place.
[[nodiscard]] std::string with_plain_spaces(std::string_view text);

/// Whether `text` ends in something like `[code]`, `Code: Select all` or a fence.
[[nodiscard]] bool opens_code(std::string_view text);
/// Whether `text` starts with something like `[/code]` or a fence.
[[nodiscard]] bool closes_code(std::string_view text);

/// Whether `text` starts as HTML does, or with a web address.
[[nodiscard]] bool is_web_page(std::string_view text);

}  // namespace golad
