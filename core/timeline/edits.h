#pragma once

#include <string>

#include "core/board/soup.h"
#include "core/board/transform.h"
#include "core/universe/universe.h"

namespace golad {

/// A change to a board, kept as what to do and not as its result, so that it is small and can be
/// done again on the way to any later generation. One that cannot be done throws `BadInput` before
/// it changes anything.
struct Edit {
  /// As in "Undo paste".
  std::string name;
  std::function<void(Universe&)> apply;
  /// Of the cells that it carries.
  std::size_t bytes = 0;
};

// A board gains the colors that an edit brings to it.
namespace edits {

inline constexpr std::int64_t kWidestBrush = 256;

/// A line of round dabs, `width` cells across.
[[nodiscard]] Edit stroke(Point from, Point to, std::int64_t width, Cell cell);
[[nodiscard]] Edit clear(Rect region);
[[nodiscard]] Edit fill(Rect region, Soup soup);
[[nodiscard]] Edit recolor(Rect region, Cell cell);
/// Lays down the live cells of `cells`, which must lie on the board.
[[nodiscard]] Edit paste(Point corner, const Board& cells);
/// Lifts the cells of `region`, turns them, and lays them down at `corner`. Both must be on the
/// board.
[[nodiscard]] Edit transform(Rect region, Orientation orientation, Point corner);

/// A Generations rule makes all cells red, and dying ones that the new rule has no state for die.
[[nodiscard]] Edit set_rule(Rule rule, int fewest_colors = 1);
/// The center of a board becomes (0,0) of the plane, and the live part of the plane a board.
[[nodiscard]] Edit set_edges(Edges edges);
/// About the center. Cells that no longer fit are lost.
[[nodiscard]] Edit set_size(Size size);
/// As `with_colors` does it. QuadLife on fewer than four becomes Life.
[[nodiscard]] Edit set_colors(int colors);

/// Brings back the cells of `region` as they are now.
[[nodiscard]] Edit restore_part(const Universe& board, Rect region);
/// Brings back the board and automaton as they are now.
[[nodiscard]] Edit restore(const Universe& board);
/// The same in no memory at all, for a board that is this soup.
[[nodiscard]] Edit restore_soup(const Universe& board, Soup soup);

}  // namespace edits

/// A rectangle of `size` about `center`, pushed onto the board. Throws `BadInput` if it is larger.
[[nodiscard]] Rect place_about(Point center, Size size, Rect board);
[[nodiscard]] Rect place_after(Rect region, Orientation orientation, Rect board);

}  // namespace golad
