#pragma once

#include "viewer/compare/state/compare_model.h"

namespace golad::viewer {

/// The verdict, the chart and its legend, at one size whatever the window's.
[[nodiscard]] Picture draw_slide(const CompareSlide& slide);

}  // namespace golad::viewer
