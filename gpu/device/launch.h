#pragma once

#include <algorithm>
#include <cstdint>

#include "core/base/arithmetic.h"
#include "core/board/board.h"
#include "core/stepping/program.h"

// How a board is cut into the strips of kernels/gpu/strip.inc.

namespace golad::gpu {

using Index = std::int64_t;
#include "kernels/gpu/pass.inc"

inline constexpr int kLanes = 32;
inline constexpr int kRowsPerCounter = 64;

/// How much one thread keeps in its registers.
struct StripShape {
  int words;
  /// A power of two up to 16, since the halo is one word.
  int generations;
};

/// By the planes that a circuit works on: as much as fits without spilling, with room left for
/// several groups to a multiprocessor.
constexpr StripShape shape_for_planes(int working_planes) {
  if (working_planes == 1) return {2, 8};
  return working_planes == 2 ? StripShape{1, 8} : StripShape{1, 4};
}

constexpr StripShape shape_for_colors(int colors) { return shape_for_planes(planes_for(colors)); }

/// A board's size and layout, without its cells.
struct Layout {
  explicit Layout(const Board& board)
      : size(board.size()),
        colors(board.colors()),
        plane_pitch(2 * board.words_per_row()),
        row_pitch(2 * board.pitch()) {}

  Size size;
  int colors;
  /// In 32-bit words.
  Index plane_pitch;
  Index row_pitch;

  [[nodiscard]] int planes() const { return planes_for(colors); }
  [[nodiscard]] Index row_bytes() const { return 4 * row_pitch; }

  [[nodiscard]] Index word_at(Point cell, int plane) const {
    return cell.y * row_pitch + plane * plane_pitch + cell.x / 32;
  }

  /// For `rows` rows from `top` on, with no strips yet.
  [[nodiscard]] Pass band(Index top, Index rows, Edges edges = Edges::Dead) const {
    const bool dead = edges == Edges::Dead;
    const Index words = ceil_div(size.width, 32);
    return {rows,
            words,
            size.width - 32 * (words - 1),
            plane_pitch,
            row_pitch,
            0,
            0,
            dead,
            dead && top == 0,
            dead && top + rows == size.height};
  }
};

/// Fills in the strips of `pass`, for a device that runs `groups_at_once`, and says how many there
/// are. Tall strips waste fewer rows on starting up, and whole waves leave no group idle.
constexpr Index cut_into_strips(Pass& pass, StripShape shape, Index groups_at_once) {
  constexpr Index kTallestStrip = 512;
  pass.strips_across = ceil_div(pass.words, kLanes * shape.words - 1);
  const Index fewest = pass.strips_across * ceil_div(pass.rows, kTallestStrip);
  const Index strips_down = round_up(fewest, groups_at_once) / pass.strips_across;
  pass.strip_rows = round_up(std::max<Index>(ceil_div(pass.rows, strips_down), 16), 2);
  return pass.strips_across * ceil_div(pass.rows, pass.strip_rows);
}

/// How many threads `tally_share` of kernels/gpu/tally.inc needs.
constexpr Index counting_threads(const Pass& pass) {
  return pass.words * ceil_div(pass.rows, kRowsPerCounter);
}

}  // namespace golad::gpu
