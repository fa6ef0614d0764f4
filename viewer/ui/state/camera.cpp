#include "viewer/ui/state/camera.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/universe/hashlife/tree.h"

namespace golad::viewer {
namespace {

/// From afar, a pointer outside the window can be further off than any cell.
Vec within_reach(Vec cells) {
  constexpr auto kReach = static_cast<double>(kPlane.right());
  return {std::clamp(cells.x, -kReach, kReach), std::clamp(cells.y, -kReach, kReach)};
}

Point rounded_down(Vec cells) {
  cells = within_reach(cells);
  return {std::llround(std::floor(cells.x)), std::llround(std::floor(cells.y))};
}

}  // namespace

void Camera::set_board(Rect bounds) {
  board_ = bounds;
  keep_board_in_sight();
}

void Camera::resize_board(Rect bounds) {
  const bool showed_all = fitted_ == board_;
  const bool is_endless = bounds.width == kPlane.width || bounds.height == kPlane.height;
  anchor_ = anchor_ + bounds.center() - board_.center();
  fitted_.reset();
  set_board(bounds);
  if (!is_endless && (showed_all || !bounds.contains(cell_at(area_center())))) fit(bounds);
}

void Camera::set_hexagonal(bool is_hexagonal) {
  if (std::exchange(is_hexagonal_, is_hexagonal) != is_hexagonal && fitted_) fit(*fitted_);
}

Vec Camera::pixels_for(Vec cells) const {
  return (is_hexagonal_ ? Vec{cells.x - cells.y / 2, cells.y * kHexRowPitch} : cells) * zoom_;
}

Vec Camera::cells_for(Vec pixels) const {
  const Vec way = pixels * (1 / zoom_);
  return is_hexagonal_ ? Vec{way.x + way.y / kHexRowPitch / 2, way.y / kHexRowPitch} : way;
}

void Camera::set_area(Vec corner, Vec extent) {
  corner_ = corner;
  extent_ = {std::max(extent.x, 1.0), std::max(extent.y, 1.0)};
  if (fitted_ && !glide_) fit(*fitted_);
}

Vec Camera::anchor_pixel() const {
  const Vec exact = area_center() - pixels_for(offset_);
  // Cells of whole pixels must also start on one, or rounding would make them uneven.
  return zoom_ == std::floor(zoom_) ? Vec{std::floor(exact.x), std::floor(exact.y)} : exact;
}

Vec Camera::pixel_of(Point cell_corner) const {
  return anchor_pixel() + pixels_for(to_vec(cell_corner - anchor_));
}

Vec Camera::center_of(Point cell) const { return pixel_of(cell) + pixels_for({0.5, 0.5}); }

Point Camera::cell_at(Vec pixel) const {
  const Point cell = anchor_ + rounded_down(cells_for(pixel - anchor_pixel()));
  if (!is_hexagonal_ || zoom_ < 1) return cell;
  const auto distance = [&](Point step) {
    const Vec way = center_of(cell + step) - pixel;
    return std::hypot(way.x, way.y);
  };
  constexpr std::array<Point, 5> kSteps{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  return cell + std::ranges::min(kSteps, {}, distance);
}

void Camera::move_center(Vec cells) {
  cells = within_reach(cells);
  const Point whole = rounded_down(offset_ + cells);
  anchor_ = anchor_ + whole;
  offset_ = offset_ + cells - to_vec(whole);
}

Rect Camera::cells_in_sight() const {
  const Rect sight =
      hull(Rect::at(cell_at(corner_), {1, 1}), Rect::at(cell_at(corner_ + extent_), {1, 1}));
  return is_hexagonal_ ? sight.grown(1) : sight;
}

Viewport Camera::view() const {
  std::int64_t block = 1;
  while (static_cast<double>(block) * zoom_ < 1) block *= 2;
  // Some more than is in sight, so that a drag does not uncover blank space before it is drawn.
  constexpr std::int64_t kSpareTexels = 64;
  const Rect sight = cells_in_sight().grown(block * kSpareTexels / 4);
  return {intersection(on_grid(sight, block * kSpareTexels), board_), block};
}

void Camera::pan(Vec pixels) {
  fitted_.reset();
  move_center(cells_for(pixels * -1));
  keep_board_in_sight();
}

void Camera::zoom_to(Vec pixel, double zoom) {
  fitted_.reset();
  const double before = zoom_;
  zoom_ = limited(zoom);
  move_center(cells_for((pixel - area_center()) * (zoom_ / before - 1)));
  keep_board_in_sight();
}

void Camera::zoom_by(Vec pixel, double factor) {
  glide_.reset();
  zoom_to(pixel, zoom_ * factor);
}

void Camera::begin_glide(Vec pixel, double factor) {
  glide_ = {pixel, limited((glide_ ? glide_->zoom : zoom_) * factor)};
}

bool Camera::glide(double share) {
  if (!glide_) return false;
  const Glide glide = *glide_;
  const bool arrives = share >= 1 || std::abs(std::log(glide.zoom / zoom_)) < 0.01;
  zoom_to(glide.pixel, arrives ? glide.zoom : zoom_ * std::pow(glide.zoom / zoom_, share));
  if (arrives) glide_.reset();
  return true;
}

double Camera::zoom_to_fit(Size cells) const {
  Vec span = to_vec(Point{cells.width, cells.height});
  if (is_hexagonal_) span = {span.x + span.y / 2, span.y * kHexRowPitch};
  return std::min(extent_.x / span.x, extent_.y / span.y);
}

void Camera::fit(Rect cells) {
  constexpr double kShareOfArea = 0.94;
  const double zoom = kShareOfArea * zoom_to_fit(cells.size());
  // Whole pixels make every cell the same size.
  look_at(cells, zoom >= 3 ? std::floor(zoom) : zoom);
  fitted_ = cells;
}

void Camera::look_at(Rect cells, double zoom) {
  fitted_.reset();
  anchor_ = cells.corner() + cells.size().center();
  offset_ = to_vec(Point{cells.width % 2, cells.height % 2}) * 0.5;
  zoom_ = limited(zoom);
  glide_.reset();
}

void Camera::bring_into_sight(Point cell) {
  if (!cells_in_sight().contains(cell)) look_at(Rect::at(cell, {1, 1}), zoom_);
}

double Camera::limited(double zoom) const {
  // More cells across than this would overflow.
  const double furthest = (is_hexagonal_ ? 2 : 1) * std::max(extent_.x, extent_.y) /
                          static_cast<double>(kPlane.right());
  return std::clamp(zoom, std::clamp(zoom_to_fit(board_.size()) / 4, furthest, 1.0), kLargestCell);
}

void Camera::keep_board_in_sight() {
  const Vec slack = extent_ * (0.4 / zoom_);
  const Vec to_first = to_vec(board_.corner() - anchor_) - offset_ - slack;
  const Vec to_last = to_vec(Point{board_.right(), board_.bottom()} - anchor_) - offset_ + slack;
  move_center({std::clamp(0.0, to_first.x, to_last.x), std::clamp(0.0, to_first.y, to_last.y)});
}

}  // namespace golad::viewer
