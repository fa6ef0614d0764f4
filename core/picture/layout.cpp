#include "core/picture/layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/board/grid_of.h"
#include "core/platform/system.h"

namespace golad {
namespace {

// In widths of a hexagon.
constexpr double kRowPitch = std::numbers::sqrt3 / 2;
constexpr double kTipFromCenter = std::numbers::inv_sqrt3;
/// From this width in pixels, a line parts each hexagon from the next.
constexpr std::int64_t kSmallestParted = 8;

std::int64_t pixels_for(double length) { return static_cast<std::int64_t>(std::ceil(length)); }

/// Where the cells of a leaning board lie, in widths of a hexagon.
struct LeaningBoard {
  Size size;

  [[nodiscard]] double center_x(Point cell) const {
    return static_cast<double>(2 * cell.x + size.height - cell.y) / 2;
  }
  [[nodiscard]] static double center_y(std::int64_t row) {
    return kTipFromCenter + kRowPitch * static_cast<double>(row);
  }
  [[nodiscard]] double width() const { return center_x({size.width - 1, 0}) + 0.5; }
  [[nodiscard]] double height() const { return center_y(size.height - 1) + kTipFromCenter; }
  [[nodiscard]] Size pixels(std::int64_t factor) const {
    const auto zoom = static_cast<double>(factor);
    return {pixels_for(width() * zoom), pixels_for(height() * zoom)};
  }

  /// The hexagon around a place, on the board or off it, and how far inside of it the place is.
  [[nodiscard]] std::pair<Point, double> cell_at(double x, double y) const {
    const auto nearest_in = [&](std::int64_t row) {
      const Point cell{static_cast<std::int64_t>(std::floor(x - center_x({0, row}) + 0.5)), row};
      const double across = std::abs(x - center_x(cell));
      const double down = std::abs(y - center_y(row));
      return std::pair(cell, 0.5 - std::max(across, across / 2 + down * kRowPitch));
    };
    const auto above = static_cast<std::int64_t>(std::floor((y - kTipFromCenter) / kRowPitch));
    const std::pair upper = nearest_in(above);
    return upper.second >= 0 ? upper : nearest_in(above + 1);
  }
};

Picture as_hexagons(const Picture& blocks, std::int64_t factor, Color dead, Color outside) {
  const LeaningBoard board{blocks.size};
  const auto zoom = static_cast<double>(factor);
  Picture picture = Picture::of_blocks(board.pixels(factor), 1);
  const double half_line = factor >= kSmallestParted ? 0.55 / zoom : -1;
  for (std::int64_t y = 0; y < picture.size.height; ++y) {
    give_way();
    for (std::int64_t x = 0; x < picture.size.width; ++x) {
      const auto [cell, depth] = board.cell_at((static_cast<double>(x) + 0.5) / zoom,
                                               (static_cast<double>(y) + 0.5) / zoom);
      picture.row(y)[x] = !Rect::of(blocks.size).contains(cell) ? outside
                          : depth < half_line                   ? dead
                                                                : blocks.at(cell);
    }
  }
  if (factor > 1) return picture;
  // There are then fewer rows of pixels than of cells, and a lone cell could fall between them.
  for_each_point(Rect::of(blocks.size), [&](Point cell) {
    if (blocks.at(cell) == dead) return;
    picture.row(pixels_for(LeaningBoard::center_y(cell.y)) -
                1)[pixels_for(board.center_x(cell)) - 1] = blocks.at(cell);
  });
  return picture;
}

}  // namespace

Scale scale_to_fit(Size cells, const Rule& rule, std::int64_t preferred, std::int64_t longest) {
  if (rule.neighborhood != Neighborhood::Hexagonal) return Scale::to_fit(cells, preferred, longest);
  // Blocks are rounded up both across and down, which can add a pixel.
  return Scale::to_fit({cells.width + cells.height / 2, cells.height + 1}, preferred,
                       std::max<std::int64_t>(longest - 1, 1));
}

Size laid_out_size(Size blocks, std::int64_t factor, const Rule& rule) {
  if (rule.neighborhood == Neighborhood::Hexagonal) return LeaningBoard{blocks}.pixels(factor);
  return {blocks.width * factor, blocks.height * factor};
}

Picture laid_out(Picture blocks, std::int64_t factor, const Automaton& automaton,
                 const Palette& palette) {
  if (automaton.rule.neighborhood != Neighborhood::Hexagonal || blocks.pixels.empty())
    return factor == 1 ? std::move(blocks) : enlarged(blocks, factor);
  const Color dead = color_of(Cell::Dead, automaton.rule.kinds(1), palette);
  const auto half = [](std::uint8_t channel) { return static_cast<std::uint8_t>(channel / 2); };
  const Color off_board{half(dead.red), half(dead.green), half(dead.blue)};
  return as_hexagons(blocks, factor, dead, automaton.edges == Edges::None ? dead : off_board);
}

}  // namespace golad
