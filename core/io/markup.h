#pragma once

#include <string>
#include <string_view>

namespace golad {

/// Somebody's text, made to stay text in HTML or SVG, within an attribute too.
[[nodiscard]] std::string as_markup(std::string_view text);

}  // namespace golad
