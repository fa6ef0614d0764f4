#pragma once

#include "core/board/geometry.h"

// How large the window is, and its text and panels. Sizes are in the window's units.

namespace golad::viewer {

/// At a scale of 1.
inline constexpr Size kUsualWindow{1280, 800};
inline constexpr Size kSmallestLayout{1024, 640};
/// At any scale.
inline constexpr Size kSmallestWindow{768, 480};

/// `wanted`, or as much of it as leaves room in `window` for every panel.
[[nodiscard]] double scale_to_fit(double wanted, Size window);
/// `window` enlarged by `factor`, as far as there is `room`.
[[nodiscard]] Size enlarged_within(Size window, double factor, Size room);

}  // namespace golad::viewer
