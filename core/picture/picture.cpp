#include "core/picture/picture.h"

#include <array>
#include <bit>
#include <cassert>

#include "core/board/bytes.h"
#include "core/picture/tally_row.h"
#include "core/platform/parallel.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

constexpr std::int64_t kLargestBlockOfStates = 4;

/// Close up, each dying cell shows its age.
void draw_ages(const Board& cells, Rect row, const Palette& palette, Color* pixels) {
  const RowOfDying dying{cells, row.y};
  for (std::int64_t left = row.x; left < row.right(); left += kWordBits) {
    for (std::uint64_t bits = dying[left / kWordBits]; bits != 0; bits &= bits - 1) {
      const std::int64_t x = left + std::countr_zero(bits);
      if (x < row.right())
        pixels[x - row.x] = color_of(cells.at({x, row.y}), cells.kinds(), palette);
    }
  }
}

/// Under a rule table, a pixel of a few cells is the mix of their states' colors.
void draw_states(const Board& cells, Rect strip, std::int64_t block, Color* pixels) {
  const std::vector<Color>& colors = cells.kinds().legend->colors;
  const std::int64_t pitch = cells.words_per_row() * kWordBits;
  std::vector<std::uint8_t> states(pitch * strip.height);
  for (std::int64_t y = 0; y < strip.height; ++y) {
    states_of_bits(cells.row(strip.y + y, 0), cells.planes(), cells.words_per_row(),
                   &states[y * pitch]);
  }
  for (std::int64_t left = strip.x; left < strip.right(); left += block) {
    std::array<int, 3> sums{};
    int count = 0;
    for (std::int64_t y = 0; y < strip.height; ++y) {
      for (std::int64_t x = left; x < left + block; ++x) {
        const std::uint8_t state = states[y * pitch + x];
        if (state == 0) continue;
        sums = {sums[0] + colors[state].red, sums[1] + colors[state].green,
                sums[2] + colors[state].blue};
        ++count;
      }
    }
    const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / count); };
    *pixels++ = count == 0 ? colors[0] : Color{mean(sums[0]), mean(sums[1]), mean(sums[2])};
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
      const Rect strip = intersection(part, {part.x, part.y + y * block, part.width, block});
      if (cells.kinds().legend != nullptr && block <= kLargestBlockOfStates) {
        draw_states(cells, strip, block, picture.row(first_row + y));
        continue;
      }
      tally.count(cells, strip, block);
      tally.shade(palette, picture.row(first_row + y));
      if (block == 1 && cells.kinds().states > 2)
        draw_ages(cells, {part.x, part.y + y, part.width, 1}, palette, picture.row(first_row + y));
    }
  });
}

}  // namespace

Picture Picture::of_blocks(Size cells, std::int64_t block) {
  const Size size{ceil_div(cells.width, block), ceil_div(cells.height, block)};
  return {size, std::vector<Color>(size.area())};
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
  Picture large =
      Picture::of_blocks({picture.size.width * factor, picture.size.height * factor}, 1);
  for (std::int64_t y = 0; y < large.size.height && !large.pixels.empty(); ++y) {
    Color* row = large.row(y);
    if (y % factor != 0) {
      std::copy_n(large.row(y - 1), large.size.width, row);
      continue;
    }
    for (std::int64_t x = 0; x < picture.size.width; ++x)
      std::fill_n(row + x * factor, factor, picture.at({x, y / factor}));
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
