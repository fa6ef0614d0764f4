#pragma once

#include <cstdint>

#include "core/board/board.h"

namespace golad {

/// A fingerprint of the size and the cells, and of nothing else. It is a sum over the rows that
/// have live cells, so bands of a board can be summed apart. It never changes between releases.
[[nodiscard]] std::uint64_t checksum(const Board& board);

/// The terms of that sum. `rows` are a board's from `top` on, in its full width.
[[nodiscard]] std::uint64_t checksum_of_size(Size size);
[[nodiscard]] std::uint64_t checksum_of_rows(const Board& rows, std::int64_t top);

}  // namespace golad
