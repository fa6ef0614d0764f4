#pragma once

#include <cstdint>
#include <optional>

#include "core/board/geometry.h"

namespace golad::viewer {

struct Vec {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec, Vec) = default;
  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, double by) { return {a.x * by, a.y * by}; }
};

constexpr Vec to_vec(Point point) {
  return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

/// What to draw: a region of the board, with `block` cells to the side of a texel.
struct Viewport {
  Rect region;
  std::int64_t block = 1;

  friend constexpr bool operator==(Viewport, Viewport) = default;
};

/// How far apart the rows of a hexagonal board are, in widths of a cell.
inline constexpr double kHexRowPitch = 0.8660254037844386;

/// Maps cells to the pixels of the area in which the board is shown. A hexagonal board leans to the
/// right, so that each cell touches its six neighbors.
class Camera {
 public:
  static constexpr double kLargestCell = 256;

  void set_board(Rect bounds);
  /// The same board has grown or shrunk about its center.
  void resize_board(Rect bounds);
  void set_hexagonal(bool is_hexagonal);
  [[nodiscard]] bool is_hexagonal() const { return is_hexagonal_; }
  /// The area's corner in the window, and its extent.
  void set_area(Vec corner, Vec extent);

  [[nodiscard]] bool has_area() const { return extent_ != Vec{1, 1}; }
  /// How much larger than on a screen of 96 dpi a cell must be to be as easy to hit.
  void set_scale(double scale) { scale_ = scale; }
  [[nodiscard]] double scale() const { return scale_; }

  /// Pixels to the side of a cell.
  [[nodiscard]] double zoom() const { return zoom_; }
  [[nodiscard]] Vec area_center() const { return corner_ + extent_ * 0.5; }
  [[nodiscard]] Vec pixel_of(Point cell_corner) const;
  [[nodiscard]] Vec center_of(Point cell) const;
  /// The way across so many cells, in pixels.
  [[nodiscard]] Vec pixels_for(Vec cells) const;
  [[nodiscard]] Point cell_at(Vec pixel) const;
  /// On the board or off it.
  [[nodiscard]] Rect cells_in_sight() const;
  /// The cells in the area, widened to whole blocks. Empty if there are none.
  [[nodiscard]] Viewport view() const;

  /// Drags the board along.
  void pan(Vec pixels);
  /// Whatever lies under `pixel` stays there.
  void zoom_by(Vec pixel, double factor);
  /// Zooms over the calls of `glide` that follow, likewise.
  void begin_glide(Vec pixel, double factor);
  void glide_at_center(double factor) { begin_glide(area_center(), factor); }
  /// Goes this share of the way that is left, and says whether there was any.
  bool glide(double share);
  /// They stay fitted as the area changes, until the camera is moved.
  void fit(Rect cells);
  [[nodiscard]] bool is_fitted() const { return fitted_.has_value(); }
  void look_at(Rect cells, double zoom);
  /// Centers the cell, unless it is in sight already.
  void bring_into_sight(Point cell);

 private:
  struct Glide {
    Vec pixel;
    double zoom = 1;
  };

  [[nodiscard]] Vec cells_for(Vec pixels) const;
  /// The pixel of the anchor's top left corner.
  [[nodiscard]] Vec anchor_pixel() const;
  void move_center(Vec cells);
  [[nodiscard]] double zoom_to_fit(Size cells) const;
  [[nodiscard]] double limited(double zoom) const;
  void zoom_to(Vec pixel, double zoom);
  void keep_board_in_sight();

  Rect board_{0, 0, 1, 1};
  bool is_hexagonal_ = false;
  Vec corner_;
  Vec extent_{1, 1};
  /// The cell at the area's center, and where in it. A double alone would blur far-off cells.
  Point anchor_;
  Vec offset_;
  double zoom_ = 1;
  double scale_ = 1;
  std::optional<Rect> fitted_;
  std::optional<Glide> glide_;
};

}  // namespace golad::viewer
