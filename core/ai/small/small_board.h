#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/board/board.h"
#include "core/board/population.h"
#include "core/game/turn.h"
#include "core/rules/rule.h"

namespace golad::ai {

/// The longest side of a `SmallBoard`.
inline constexpr int kSmallSide = 32;

/// A cell of a `SmallBoard`: `kSmallSide` * x + y.
using SquareIndex = std::uint16_t;

constexpr SquareIndex square_at(int x, int y) {
  return static_cast<SquareIndex>(kSmallSide * x + y);
}
constexpr SquareIndex square_of(Point point) {
  return square_at(static_cast<int>(point.x), static_cast<int>(point.y));
}
constexpr int x_of(SquareIndex square) { return square / kSmallSide; }
constexpr int y_of(SquareIndex square) { return square % kSmallSide; }
constexpr Point point_of(SquareIndex square) { return {x_of(square), y_of(square)}; }

/// A set of squares: bit y of column x.
using SquareSet = std::array<std::uint32_t, kSmallSide>;

template <class Use>
void for_each_square(const SquareSet& squares, Use use) {
  for (int x = 0; x < kSmallSide; ++x) {
    for (std::uint32_t rest = squares[x]; rest != 0; rest &= rest - 1) {
      use(square_at(x, std::countr_zero(rest)));
    }
  }
}

/// Squares to flip: a live one dies, and a dead one takes the mover's color. As a move, one or two
/// squares are that many kills, and three are a birth and its sacrifices.
struct Flips {
  std::array<SquareIndex, 3> squares{};
  std::uint16_t size = 0;

  static constexpr Flips of(SquareIndex a) { return {{a}, 1}; }
  static constexpr Flips of(SquareIndex a, SquareIndex b) { return {{a, b}, 2}; }
  static constexpr Flips of(SquareIndex a, SquareIndex b, SquareIndex c) { return {{a, b, c}, 3}; }

  /// Adds the flips as a move.
  void add_to(Turn& turn) const;
};

/// A small board as the search holds it: the planes of a `Board`, but
/// column by column, because the usual boards are at most 16 cells high.
struct SmallBoard {
  int width = 0;
  int height = 0;
  int colors = 2;
  bool wraps = false;
  std::array<SquareSet, kMaxColorPlanes> planes{};

  [[nodiscard]] static bool can_hold(Size size) {
    return size.width <= kSmallSide && size.height <= kSmallSide;
  }
  [[nodiscard]] static SmallBoard of(const Board& board, Edges edges);

  [[nodiscard]] Board to_board() const;
  [[nodiscard]] Rect bounds() const { return Rect::of({width, height}); }

  [[nodiscard]] unsigned plane_bits_at(SquareIndex square) const {
    const int x = x_of(square);
    const int y = y_of(square);
    return (planes[0][x] >> y & 1) | (planes[1][x] >> y & 1) << 1 | (planes[2][x] >> y & 1) << 2;
  }
  [[nodiscard]] Cell at(SquareIndex square) const {
    return cell_of_plane_bits(plane_bits_at(square));
  }
  [[nodiscard]] Cell at(Point point) const { return at(square_of(point)); }
  void set(Point point, Cell cell);
  /// The planes in which a flip changes the square's bit.
  [[nodiscard]] unsigned flipped_planes(SquareIndex square, Cell mover) const {
    const unsigned bits = plane_bits_at(square);
    return bits != 0 ? bits : plane_bits(mover);
  }
  void apply(const Flips& edit, Cell mover);

  [[nodiscard]] SquareSet squares_of(Cell live) const;
  /// The live squares, and the dead ones close enough to share a neighbor with one.
  [[nodiscard]] SquareSet squares_in_play() const;
  [[nodiscard]] Population population() const;

  friend bool operator==(const SmallBoard&, const SmallBoard&) = default;
};

}  // namespace golad::ai
