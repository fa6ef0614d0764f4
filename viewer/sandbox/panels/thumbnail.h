#pragma once

#include "core/picture/picture.h"

namespace golad::viewer {

/// A square with what is not dead in `picture`, as an item of the current ImGui window.
void draw_thumbnail(const Picture& picture, float side, const Palette& palette);

}  // namespace golad::viewer
