#pragma once

#include "core/board/board.h"

namespace golad {

enum class Transform : std::uint8_t { TurnRight, TurnLeft, FlipAcross, FlipDown };

[[nodiscard]] constexpr Size transformed(Size size, Transform transform) {
  const bool turns = transform == Transform::TurnRight || transform == Transform::TurnLeft;
  return turns ? Size{size.height, size.width} : size;
}

[[nodiscard]] Board transformed(const Board& board, Transform transform);

/// The same cells on a board of so many colors. Where it cannot hold them, green becomes red and
/// yellow blue, and on a board of one color all become red.
[[nodiscard]] Board with_colors(const Board& board, int colors);
/// The same cells on a board of no more colors than they need.
[[nodiscard]] Board with_fewest_colors(const Board& board);

/// Every live cell becomes `cell`, which the board must be able to hold.
void recolor(Board& board, Cell cell);
/// The live cells of `patch`, which has the board's size and no more colors, replace those below.
void overlay(Board& board, const Board& patch);

}  // namespace golad
