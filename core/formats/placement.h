#pragma once

#include <cstdint>
#include <optional>

#include "core/formats/canvas.h"

namespace golad {

/// A board's size, and where a pattern file's (0,0) goes on it.
struct Placement {
  Size size;
  Point origin;
};

/// On a board whose size is given, as Golly would put it. `by_suffix` says that the size is the
/// file's own, so that its position counts. Throws `BadInput` if the pattern does not fit.
[[nodiscard]] Placement place_on(Size size, const Outline& outline, bool by_suffix);

/// On a board made for it, with `margin` dead cells on every side.
[[nodiscard]] Placement place_with_margin(std::int64_t margin, const Outline& outline);

}  // namespace golad
