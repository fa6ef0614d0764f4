#pragma once

#include "core/picture/palette.h"

namespace golad::viewer {

struct Preferences {
  bool animate = true;
  /// Also gives each player a shape.
  bool color_blind = false;

  [[nodiscard]] const Palette& palette() const {
    return color_blind ? kColorBlindPalette : kStandardPalette;
  }
};

}  // namespace golad::viewer
