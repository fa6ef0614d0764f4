#pragma once

#include <vector>

#include "core/ai/search/thinking_limits.h"
#include "core/base/random.h"
#include "core/board/board.h"

namespace golad::ai {

/// The side of the squares into which a large board is cut.
inline constexpr int kTileSide = 16;

/// The tiles that have live cells, most promising for `mover` first: those where it meets others,
/// then those that are rich in cells. Where there are too many to visit, it is a random sample.
[[nodiscard]] std::vector<Rect> lively_tiles(const Board& board, Cell mover, Random& random,
                                             const ThinkingLimits& limits);

}  // namespace golad::ai
