#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/board/board.h"
#include "core/picture/palette.h"

namespace golad {

struct Picture {
  Size size;
  /// Row by row from the top.
  std::vector<Color> pixels;

  [[nodiscard]] Color at(Point point) const { return pixels[point.y * size.width + point.x]; }
};

/// A block with one live cell is at least this bright, so that a lone glider shows at any zoom.
inline constexpr float kFaintestBlock = 0.3F;
/// A block this full is at full brightness.
inline constexpr float kBrightestDensity = 0.35F;

/// A pixel for each square of `block` cells a side, which must be a power of two. Its hue is the
/// mix of the live cells under it, and its brightness their density.
[[nodiscard]] Picture draw_board(const Board& board, std::int64_t block, const Palette& palette,
                                 const Progress& progress = ignore_progress);

/// Each pixel as a square of `factor` pixels a side.
[[nodiscard]] Picture enlarged(const Picture& picture, std::int64_t factor);

}  // namespace golad
