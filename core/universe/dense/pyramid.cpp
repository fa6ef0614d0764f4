#include "core/universe/dense/pyramid.h"

#include <bit>

#include "core/picture/tally_row.h"
#include "core/platform/parallel.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

constexpr std::int64_t kSideOfTopLevel = 64;

int level_of(std::int64_t block) {
  return std::countr_zero(static_cast<std::uint64_t>(block / Pyramid::kSmallestBlock));
}

/// Draws all levels of a part of the board in one pass over its cells.
struct PyramidPainter {
  const Board& cells;
  Rect part;
  /// From `cells` to the board.
  Point offset;
  const Palette& palette;
  std::vector<Picture>& levels;
  /// For each level, the two rows that make one of the next.
  std::vector<std::array<TallyRow, 2>> rows{levels.size()};

  /// The row of blocks that starts at `y`, and all smaller ones in it.
  const TallyRow* draw(std::int64_t block, std::int64_t y) {
    if (y >= part.bottom()) return nullptr;
    const Point pixel{(part.x + offset.x) / block, (y + offset.y) / block};
    TallyRow& row = rows[level_of(block)][pixel.y % 2];
    if (block == Pyramid::kSmallestBlock) {
      row.count(cells, intersection(part, {part.x, y, part.width, block}), block);
    } else {
      const TallyRow* upper = draw(block / 2, y);
      row.merge(*upper, draw(block / 2, y + block / 2));
    }
    row.shade(palette, levels[level_of(block)].row(pixel.y) + pixel.x);
    return &row;
  }
};

}  // namespace

Pyramid::Pyramid(Size board, const Palette& palette)
    : board_(board),
      palette_(palette),
      largest_block_(block_to_fit(board, kSideOfTopLevel)),
      stale_(Rect::of(board)) {}

void Pyramid::refresh(Stepper& stepper) {
  for (std::int64_t block = kSmallestBlock << levels_.size(); block <= largest_block_; block *= 2) {
    levels_.push_back(Picture::of_blocks(board_, block));
  }
  const std::int64_t step = std::max<std::int64_t>(largest_block_, kWordBits);
  const Rect region = intersection(on_grid(stale_, step), Rect::of(board_));
  for_each_part(
      stepper, region, largest_block_, [&](const Board& cells, Rect part, std::int64_t top) {
        parallel_for(ceil_div(part.height, largest_block_), threads_for_cells(part.size().cells()),
                     [&](std::int64_t index, int /*thread*/) {
                       PyramidPainter stack{cells, part, Point{region.x, top} - part.corner(),
                                            palette_, levels_};
                       stack.draw(largest_block_, part.y + index * largest_block_);
                     });
      });
  stale_ = {};
}

Picture Pyramid::draw(Stepper& stepper, Rect region, std::int64_t block) {
  if (block < kSmallestBlock || block > largest_block_) {
    return draw_region(stepper, region, block, palette_);
  }
  if (!stale_.empty()) refresh(stepper);
  Picture& level = levels_[level_of(block)];
  Picture picture = Picture::of_blocks(region.size(), block);
  for (std::int64_t y = 0; y < picture.size.height; ++y) {
    std::copy_n(level.row(region.y / block + y) + region.x / block, picture.size.width,
                picture.row(y));
  }
  return picture;
}

}  // namespace golad
