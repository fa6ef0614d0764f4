#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/board/board.h"
#include "core/board/population.h"
#include "core/game/turn.h"
#include "core/rules/rule.h"

namespace golad::ai {

/// The longest side of a `Field`.
inline constexpr int kFieldSide = 32;

/// A cell of a field: `kFieldSide` * x + y.
using Square = std::uint16_t;

constexpr Square square_at(int x, int y) { return static_cast<Square>(kFieldSide * x + y); }
constexpr int x_of(Square square) { return square / kFieldSide; }
constexpr int y_of(Square square) { return square % kFieldSide; }
constexpr Point point_of(Square square) { return {x_of(square), y_of(square)}; }

/// A set of squares: bit y of column x.
using Squares = std::array<std::uint32_t, kFieldSide>;

template <class Use>
void for_each_square(const Squares& squares, Use use) {
  for (int x = 0; x < kFieldSide; ++x) {
    for (std::uint32_t rest = squares[x]; rest != 0; rest &= rest - 1) {
      use(square_at(x, std::countr_zero(rest)));
    }
  }
}

/// Squares to flip: a live one dies, and a dead one takes the mover's color. As a move, one or two
/// squares are that many kills, and three are a birth and its sacrifices.
struct Flips {
  std::array<Square, 3> squares{};
  std::uint16_t size = 0;

  static constexpr Flips of(Square a) { return {{a}, 1}; }
  static constexpr Flips of(Square a, Square b) { return {{a, b}, 2}; }
  static constexpr Flips of(Square a, Square b, Square c) { return {{a, b, c}, 3}; }

  /// As a move.
  [[nodiscard]] constexpr int actions() const { return size == 3 ? 1 : size; }
  void add_to(Turn& turn) const;
};

/// A small board, or a window on a large one, as the search holds it: the planes of a `Board`, but
/// column by column, because the usual boards are at most 16 cells high.
struct Field {
  int width = 0;
  int height = 0;
  int colors = 2;
  bool wraps_x = false;
  bool wraps_y = false;
  std::array<Squares, kMaxColorPlanes> planes{};

  [[nodiscard]] static bool can_hold(Size size) {
    return size.width <= kFieldSide && size.height <= kFieldSide;
  }
  /// On a torus, `window` may reach past the edges. It wraps where it spans the whole board.
  [[nodiscard]] static Field of(const Board& board, Rect window, Edges edges);
  [[nodiscard]] Board to_board() const;

  [[nodiscard]] unsigned plane_bits_at(Square square) const {
    const int x = x_of(square);
    const int y = y_of(square);
    return (planes[0][x] >> y & 1) | (planes[1][x] >> y & 1) << 1 | (planes[2][x] >> y & 1) << 2;
  }
  [[nodiscard]] Cell at(Square square) const { return cell_of_plane_bits(plane_bits_at(square)); }
  /// The planes in which a flip changes the square's bit.
  [[nodiscard]] unsigned flipped_planes(Square square, Cell mover) const {
    const unsigned bits = plane_bits_at(square);
    return bits != 0 ? bits : plane_bits(mover);
  }
  void apply(const Flips& edit, Cell mover);

  [[nodiscard]] Squares squares_of(Cell live) const;
  /// The live squares, and the dead ones close enough to share a neighbor with one.
  [[nodiscard]] Squares squares_in_play() const;
  [[nodiscard]] Population population() const;

  friend bool operator==(const Field&, const Field&) = default;
};

}  // namespace golad::ai
