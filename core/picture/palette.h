#pragma once

#include <array>
#include <cstdint>

#include "core/board/cell.h"

namespace golad {

/// Laid out as OpenGL and PNG expect a pixel.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  friend constexpr bool operator==(Color, Color) = default;
};

/// A color for each `Cell`, by `index_of`.
using Palette = std::array<Color, kCellLetters.size()>;

inline constexpr Palette kStandardPalette{{
    {20, 23, 31},
    {255, 84, 92},
    {64, 156, 255},
    {62, 207, 120},
    {255, 205, 66},
    {168, 174, 186},
}};

/// Vermilion, sky blue, bluish green and yellow from Okabe and Ito's set.
inline constexpr Palette kColorBlindPalette{{
    {20, 23, 31},
    {213, 94, 0},
    {86, 180, 233},
    {0, 158, 115},
    {240, 228, 66},
    {225, 225, 225},
}};

}  // namespace golad
