#include "core/picture/picture.h"

#include <bit>
#include <cassert>

#include "core/picture/tally_row.h"
#include "core/platform/parallel.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

/// Close up, each dying cell shows its age.
void draw_ages(const Board& cells, Rect row, const Palette& palette, Color* pixels) {
  const RowOfDying dying{cells, row.y};
  for (std::int64_t left = row.x; left < row.right(); left += kWordBits) {
    for (std::uint64_t bits = dying[left / kWordBits]; bits != 0; bits &= bits - 1) {
      const std::int64_t x = left + std::countr_zero(bits);
      if (x < row.right())
        pixels[x - row.x] = color_of(cells.at({x, row.y}), cells.kinds().states, palette);
    }
  }
}

/// Draws `part` of `cells` from this row of the picture on.
void draw_part(const Board& cells, Rect part, std::int64_t block, const Palette& palette,
               Picture& picture, std::int64_t first_row) {
  assert(std::has_single_bit(static_cast<std::uint64_t>(block)) && "blocks must not split words");
  const int threads = threads_for_cells(part.size().cells());
  const std::int64_t rows = ceil_div(part.height, block);
  const std::int64_t rows_per_job = ceil_div(rows, std::int64_t{8} * threads);
  parallel_for(ceil_div(rows, rows_per_job), threads, [&](std::int64_t job, int /*thread*/) {
    TallyRow tally;
    for (std::int64_t y = job * rows_per_job; y < std::min(rows, (job + 1) * rows_per_job); ++y) {
      tally.count(cells, intersection(part, {part.x, part.y + y * block, part.width, block}),
                  block);
      tally.shade(palette, picture.row(first_row + y));
      if (block == 1 && cells.kinds().states > 2)
        draw_ages(cells, {part.x, part.y + y, part.width, 1}, palette, picture.row(first_row + y));
    }
  });
}

}  // namespace

Picture Picture::of_blocks(Size cells, std::int64_t block) {
  const Size size{ceil_div(cells.width, block), ceil_div(cells.height, block)};
  return {size, std::vector<Color>(size.width * size.height)};
}

Drawing drawing_of(std::shared_ptr<const Painting> painting) {
  if (painting->texture() == 0) return {nullptr, painting->read_back()};
  return {std::move(painting), {}};
}

Picture draw_board(const Board& board, std::int64_t block, const Palette& palette) {
  Picture picture = Picture::of_blocks(board.size(), block);
  draw_part(board, board.bounds(), block, palette, picture, 0);
  return picture;
}

Picture draw_region(Stepper& stepper, Rect region, std::int64_t block, const Palette& palette) {
  Picture picture = Picture::of_blocks(region.size(), block);
  for_each_part(stepper, region, block, [&](const Board& cells, Rect part, std::int64_t top) {
    draw_part(cells, part, block, palette, picture, (top - region.y) / block);
  });
  return picture;
}

Picture enlarged(const Picture& picture, std::int64_t factor) {
  Picture large{{picture.size.width * factor, picture.size.height * factor}, {}};
  large.pixels.reserve(large.size.width * large.size.height);
  for (std::int64_t y = 0; y < large.size.height; ++y) {
    for (std::int64_t x = 0; x < picture.size.width; ++x) {
      large.pixels.insert(large.pixels.end(), factor, picture.at({x, y / factor}));
    }
  }
  return large;
}

std::int64_t block_to_fit(Size cells, std::int64_t longest) {
  const std::int64_t least = ceil_div(std::max(cells.width, cells.height), longest);
  return static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(least)));
}

Scale Scale::to_fit(Size cells, std::int64_t preferred, std::int64_t longest) {
  constexpr std::int64_t kLargestCell = 32;
  return {
      block_to_fit(cells, longest),
      std::clamp<std::int64_t>(preferred / std::max(cells.width, cells.height), 1, kLargestCell)};
}

}  // namespace golad
