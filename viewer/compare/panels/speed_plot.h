#pragma once

#include "viewer/compare/panels/chart_surface.h"
#include "viewer/compare/state/speed_lines.h"

namespace golad::viewer {

/// Draws the lines and their axes between two corners. Both scales are logarithmic.
void draw_speed_plot(ChartSurface& surface, const SpeedLines& chart, Vec first, Vec last);

}  // namespace golad::viewer
