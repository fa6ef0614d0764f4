#include "core/picture/block_counts.h"

#include "core/picture/tally_row.h"

namespace golad {

std::vector<GridOf<int>> count_blocks(const Board& board, std::int64_t block) {
  const Size blocks{ceil_div(board.width(), block), ceil_div(board.height(), block)};
  std::vector counts(board.colors(), GridOf<int>(blocks));
  TallyRow row;
  for (std::int64_t y = 0; y < blocks.height; ++y) {
    row.count(board, intersection({0, y * block, board.width(), block}, board.bounds()), block);
    for (int player = 0; player < board.colors(); ++player) {
      for (std::int64_t x = 0; x < blocks.width; ++x)
        counts[player][{x, y}] = static_cast<int>(row.cells_of(player_color(player), x));
    }
  }
  return counts;
}

}  // namespace golad
