#pragma once

#include "core/board/board.h"

// Cells as a byte each, row by row, with the numbers of `Cell`.

namespace golad {

/// With the fewest colors that hold them. Throws `BadInput` for a byte that is no cell.
[[nodiscard]] Board board_of_bytes(const std::uint8_t* cells, Size size);
/// Dying cells become dead ones.
void copy_to_bytes(const Board& board, std::uint8_t* cells);

}  // namespace golad
