#include "core/board/population.h"

#include <bit>

#include "core/base/popcount.h"
#include "core/board/board.h"

namespace golad {
namespace {

GOLAD_FAST_POPCOUNT std::uint64_t count_in_row(const Board& board, std::int64_t y, Cell cell) {
  const RowOfColor row(board, y, cell);
  std::uint64_t count = 0;
  for (std::int64_t word = 0; word < board.words_per_row(); ++word) {
    count += std::popcount(row[word]);
  }
  return count;
}

}  // namespace

Population count_population(const Board& board) { return count_rows(board, 0, board.height()); }

Population count_rows(const Board& board, std::int64_t top, std::int64_t rows) {
  Population population;
  for (std::int64_t y = top; y < top + rows; ++y) {
    for (const Cell cell : kLiveCells) {
      if (board.can_hold(cell)) population[cell] += count_in_row(board, y, cell);
    }
  }
  return population;
}

}  // namespace golad
