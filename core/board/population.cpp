#include "core/board/population.h"

#include <bit>

#include "core/board/board.h"
#include "core/platform/popcount.h"

namespace golad {
namespace {

GOLAD_FAST_POPCOUNT std::uint64_t count_color(const Board& board, Rect region, Cell cell) {
  const std::int64_t end = ceil_div(region.right(), kWordBits);
  std::uint64_t count = 0;
  for (std::int64_t y = region.y; y < region.bottom(); ++y) {
    const RowOfColor row(board, y, cell);
    for (std::int64_t word = region.x / kWordBits; word < end; ++word)
      count += std::popcount(row[word]);
  }
  return count;
}

}  // namespace

Population count_words(const Board& board, Rect region) {
  // Few enough rows at a time to stay in the cache from color to color.
  constexpr std::int64_t kRows = 16;
  Population population;
  for (std::int64_t top = region.y; top < region.bottom(); top += kRows) {
    const Rect band = intersection(region, {region.x, top, region.width, kRows});
    for (const Cell cell : kLiveCells) {
      if (board.can_hold(cell)) population[cell] += count_color(board, band, cell);
    }
  }
  return population;
}

Population count_population(const Board& board) { return count_words(board, board.bounds()); }

}  // namespace golad
