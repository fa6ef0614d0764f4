#include "core/ai/small/small_board.h"

#include "core/platform/popcount.h"

namespace golad::ai {
namespace {

void flip(SmallBoard& small, SquareIndex square, unsigned planes) {
  for (int plane = 0; plane < kMaxColorPlanes; ++plane) {
    small.planes[plane][x_of(square)] ^= (planes >> plane & 1) << y_of(square);
  }
}

SquareSet with_neighbors(const SmallBoard& small, const SquareSet& squares) {
  const int last = small.width - 1;
  SquareSet grown{};
  for (int x = 0; x <= last; ++x) {
    std::uint32_t column = squares[x];
    if (x > 0 || small.wraps) column |= squares[x > 0 ? x - 1 : last];
    if (x < last || small.wraps) column |= squares[x < last ? x + 1 : 0];
    grown[x] = column | column << 1 | column >> 1;
    if (small.wraps) grown[x] |= column << (small.height - 1) | column >> (small.height - 1);
    grown[x] &= static_cast<std::uint32_t>(low_bits(small.height));
  }
  return grown;
}

/// In the order of `kLiveCells`.
GOLAD_FAST_POPCOUNT std::array<std::uint64_t, kLiveCells.size()> counts_of(
    const SmallBoard& small) {
  std::array<std::uint64_t, kLiveCells.size()> counts{};
  for (int x = 0; x < small.width; ++x) {
    const std::uint32_t first = small.planes[0][x];
    const std::uint32_t second = small.planes[1][x];
    const std::uint32_t third = small.planes[2][x];
    counts[0] += std::popcount(first & ~second & ~third);
    counts[1] += std::popcount(second & ~first & ~third);
    counts[2] += std::popcount(first & third);
    counts[3] += std::popcount(second & third);
    counts[4] += std::popcount(first & second);
  }
  return counts;
}

}  // namespace

void Flips::add_to(Turn& turn) const {
  if (size == 3) {
    return turn.actions.push_back(
        Action::birth(point_of(squares[0]), point_of(squares[1]), point_of(squares[2])));
  }
  for (int at = 0; at < size; ++at) turn.actions.push_back(Action::kill(point_of(squares[at])));
}

SmallBoard SmallBoard::of(const Board& board, Edges edges) {
  SmallBoard small{static_cast<int>(board.width()), static_cast<int>(board.height()),
                   board.colors(), edges == Edges::Wrap};
  for (int y = 0; y < small.height; ++y) {
    for (int plane = 0; plane < board.planes(); ++plane) {
      for (std::uint64_t bits = *board.row(y, plane); bits != 0; bits &= bits - 1)
        small.planes[plane][std::countr_zero(bits)] |= 1U << y;
    }
  }
  return small;
}

Board SmallBoard::to_board() const {
  Board board({width, height}, colors);
  for (int plane = 0; plane < board.planes(); ++plane) {
    for_each_square(planes[plane], [&](SquareIndex square) {
      *board.row(y_of(square), plane) |= std::uint64_t{1} << x_of(square);
    });
  }
  return board;
}

void SmallBoard::set(Point point, Cell cell) {
  flip(*this, square_of(point), plane_bits_at(square_of(point)) ^ plane_bits(cell));
}

void SmallBoard::apply(const Flips& edit, Cell mover) {
  for (int at = 0; at < edit.size; ++at) {
    flip(*this, edit.squares[at], flipped_planes(edit.squares[at], mover));
  }
}

SquareSet SmallBoard::squares_of(Cell live) const {
  SquareSet squares;
  squares.fill(~0U);
  for (int plane = 0; plane < kMaxColorPlanes; ++plane) {
    const std::uint32_t unwanted = (plane_bits(live) >> plane & 1) != 0 ? 0 : ~0U;
    for (int x = 0; x < kSmallSide; ++x) squares[x] &= planes[plane][x] ^ unwanted;
  }
  return squares;
}

SquareSet SmallBoard::squares_in_play() const {
  SquareSet live;
  for (int x = 0; x < kSmallSide; ++x) live[x] = planes[0][x] | planes[1][x];
  return with_neighbors(*this, with_neighbors(*this, live));
}

Population SmallBoard::population() const {
  Population population;
  population.add(counts_of(*this));
  return population;
}

}  // namespace golad::ai
