#pragma once

#include "core/formats/readers/readers.h"

namespace golad {

/// Each is a column of five cells, with the top one in bit 0. Past those, they only count blanks.
inline constexpr std::string_view kApgcodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
inline constexpr int kApgcodeRows = 5;

/// "xq4_153", "xq4_153/b3s23", or the address of its page at Catagolue.
[[nodiscard]] bool starts_apgcode(std::string_view text);
void read_apgcode(TextReader& text, PatternCanvas& canvas);

}  // namespace golad
