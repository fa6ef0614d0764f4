#pragma once

#include "core/picture/picture.h"
#include "viewer/compare/panels/speed_plot.h"
#include "viewer/ui/panels/fonts.h"

namespace golad::viewer {

/// Draws on a picture. It needs no window, so any thread may use one.
class PictureSurface final : public ChartSurface {
 public:
  PictureSurface(Size size, ImU32 background);

  /// For the text from here on.
  void set_font(Font face, double height) {
    face_ = face;
    height_ = height;
  }
  void line(Vec from, Vec to, double width, ImU32 color) override;
  void dot(Vec center, double radius, ImU32 color) override {
    line(center, center, 2 * radius, color);
  }
  void text(Vec corner, std::string_view text, ImU32 color) override;
  [[nodiscard]] double text_width(std::string_view text) const override;
  [[nodiscard]] double text_height() const override { return height_; }

  [[nodiscard]] Picture take() { return std::move(picture_); }

 private:
  /// `cover` is the share of the pixel, which may lie outside the picture, that gets the color.
  void blend(Point pixel, ImU32 color, double cover);

  Picture picture_;
  Font face_ = Font::Regular;
  double height_ = 0;
};

}  // namespace golad::viewer
