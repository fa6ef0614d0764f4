#pragma once

#include "core/board/board.h"
#include "core/board/grid_of.h"

namespace golad {

/// For each player, their cells in each square of side `block`, which must be a power of two.
[[nodiscard]] std::vector<GridOf<int>> count_blocks(const Board& board, std::int64_t block);

}  // namespace golad
