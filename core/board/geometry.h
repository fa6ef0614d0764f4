#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/arithmetic.h"

namespace golad {

/// (0,0) is the top left; x grows to the right and y downwards.
struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr std::int64_t squared_distance(Point a, Point b) {
  const Point apart = a - b;
  return apart.x * apart.x + apart.y * apart.y;
}

struct Size {
  std::int64_t width = 0;
  std::int64_t height = 0;

  /// Not an integer, because a size that has yet to be refused may overflow one.
  [[nodiscard]] constexpr double cells() const {
    return static_cast<double>(width) * static_cast<double>(height);
  }
  /// The same as an integer, for a size that is known to fit in memory.
  [[nodiscard]] constexpr std::int64_t area() const { return width * height; }
  [[nodiscard]] constexpr Point center() const { return {width / 2, height / 2}; }

  friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  static constexpr Rect at(Point corner, Size size) {
    return {corner.x, corner.y, size.width, size.height};
  }
  static constexpr Rect of(Size size) { return at({}, size); }
  /// The cells that are at most `reach` from `center`, across and down.
  static constexpr Rect around(Point center, std::int64_t reach) {
    return at(center, {1, 1}).grown(reach);
  }
  /// The cells of one square of a grid whose squares have this side.
  static constexpr Rect of_block(Point block, std::int64_t side) {
    return {block.x * side, block.y * side, side, side};
  }

  [[nodiscard]] constexpr Point corner() const { return {x, y}; }
  [[nodiscard]] constexpr Size size() const { return {width, height}; }
  [[nodiscard]] constexpr Point center() const { return corner() + size().center(); }
  /// The first column and the first row past the rectangle.
  [[nodiscard]] constexpr std::int64_t right() const { return x + width; }
  [[nodiscard]] constexpr std::int64_t bottom() const { return y + height; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  [[nodiscard]] constexpr bool contains(Rect other) const {
    return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
  }
  [[nodiscard]] constexpr Rect moved(Point by) const { return at(corner() + by, size()); }
  [[nodiscard]] constexpr Rect grown(std::int64_t by) const {
    return {x - by, y - by, width + 2 * by, height + 2 * by};
  }

  friend constexpr bool operator==(Rect, Rect) = default;
};

constexpr Rect intersection(Rect a, Rect b) {
  const Point corner{std::max(a.x, b.x), std::max(a.y, b.y)};
  const Rect common = Rect::at(corner, {std::min(a.right(), b.right()) - corner.x,
                                        std::min(a.bottom(), b.bottom()) - corner.y});
  return common.empty() ? Rect{} : common;
}

/// The smallest rectangle that holds both.
constexpr Rect hull(Rect a, Rect b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return Rect::at(corner, {std::max(a.right(), b.right()) - corner.x,
                           std::max(a.bottom(), b.bottom()) - corner.y});
}

/// The nearest place for `rect` within `bounds`, which must be no smaller.
constexpr Rect pushed_into(Rect rect, Rect bounds) {
  return {std::clamp(rect.x, bounds.x, bounds.right() - rect.width),
          std::clamp(rect.y, bounds.y, bounds.bottom() - rect.height), rect.width, rect.height};
}

/// The smallest rectangle that holds `rect` and has its corners at multiples of `step`.
constexpr Rect on_grid(Rect rect, std::int64_t step) {
  const Point corner{floor_div(rect.x, step) * step, floor_div(rect.y, step) * step};
  return Rect::at(
      corner, {round_up(rect.right(), step) - corner.x, round_up(rect.bottom(), step) - corner.y});
}

/// "640x480", as `--size` takes it.
inline std::string to_string(Size size) {
  return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

/// "640x480", or one number for a square. Throws `BadInput`.
[[nodiscard]] Size parse_size(std::string_view text);

/// "3,4", as a move takes it.
inline std::string to_string(Point point) {
  return std::to_string(point.x) + ',' + std::to_string(point.y);
}

}  // namespace golad
