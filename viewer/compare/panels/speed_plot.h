#pragma once

#include <imgui.h>
#include <string_view>
#include "viewer/compare/state/speed_lines.h"
#include "viewer/ui/state/camera.h"

namespace golad::viewer {

/// What a chart is drawn on: the window, or a picture to be saved. Lengths are in pixels.
class ChartSurface {
 public:
  virtual ~ChartSurface() = default;

  virtual void line(Vec from, Vec to, double width, ImU32 color) = 0;
  virtual void dot(Vec center, double radius, ImU32 color) = 0;
  /// `corner` is the text's top left.
  virtual void text(Vec corner, std::string_view text, ImU32 color) = 0;
  /// Our own text as it is to be read here. What is saved stays in English.
  [[nodiscard]] virtual std::string worded(std::string_view english) const {
    return std::string(english);
  }
  [[nodiscard]] virtual double text_width(std::string_view text) const = 0;
  [[nodiscard]] virtual double text_height() const = 0;
};

/// Draws the lines and their axes between two corners. Both scales are logarithmic.
void draw_speed_plot(ChartSurface& surface, const SpeedLines& chart, Vec first, Vec last);

}  // namespace golad::viewer
