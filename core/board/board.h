#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "core/board/bits.h"
#include "core/board/cell.h"
#include "core/board/geometry.h"
#include "core/platform/memory.h"

namespace golad {

/// The cells of a board, as one to nine bit planes (see `plane_bits`).
///
///     row 0:  | plane 0: word 0, word 1, ... | plane 1: word 0, word 1, ... | padding |
///     row 1:  | plane 0: word 0, word 1, ... | plane 1: word 0, word 1, ... | padding |
///
/// Cell x is bit x % 64 of word x / 64. Bits past the width are always zero. A band of rows is one
/// block of memory, and every backend keeps this layout.
class Board {
 public:
  /// A board with no cells, to be assigned to.
  Board() = default;
  /// All dead. Throws `BadInput` where `check_board` would, for one copy.
  Board(Size size, Kinds kinds);

  Board(const Board& other);
  Board(Board&& other) noexcept;
  Board& operator=(Board other) noexcept;
  ~Board() = default;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::int64_t width() const { return size_.width; }
  [[nodiscard]] std::int64_t height() const { return size_.height; }
  [[nodiscard]] Rect bounds() const { return Rect::of(size_); }
  [[nodiscard]] Kinds kinds() const { return kinds_; }
  [[nodiscard]] int colors() const { return kinds_.colors; }
  [[nodiscard]] bool can_hold(Cell cell) const { return kinds_.can_hold(cell); }

  // Every point and region must lie on the board, and every cell be one that it can hold.
  [[nodiscard]] Cell at(Point point) const;
  void set(Point point, Cell cell) { fill_row(point, 1, cell); }
  void fill_row(Point first, std::int64_t length, Cell cell);
  [[nodiscard]] Board copy(Rect region) const;
  /// Overwrites the cells under `patch`, which has no kind of cell that this board has not.
  void paste(Point corner, const Board& patch);

  [[nodiscard]] bool has(Cell cell) const { return has(cell, bounds()); }
  /// In any of the words that hold a cell of `region`.
  [[nodiscard]] bool has(Cell cell, Rect region) const;
  /// The smallest rectangle that holds every cell that is not dead.
  [[nodiscard]] Rect live_bounds() const;

  [[nodiscard]] int planes() const { return kinds_.planes(); }
  [[nodiscard]] std::int64_t words_per_row() const { return words_per_row_; }
  /// Words from one row to the next.
  [[nodiscard]] std::int64_t pitch() const { return pitch_; }
  [[nodiscard]] std::uint64_t* row(std::int64_t y, int plane) {
    return words_.get() + y * pitch_ + plane * words_per_row_;
  }
  [[nodiscard]] const std::uint64_t* row(std::int64_t y, int plane) const {
    return words_.get() + y * pitch_ + plane * words_per_row_;
  }

  /// The cells of one word that are not dead.
  [[nodiscard]] std::uint64_t occupied(std::int64_t y, std::int64_t word) const {
    std::uint64_t bits = 0;
    for (int plane = 0; plane < planes(); ++plane) bits |= row(y, plane)[word];
    return bits;
  }

  /// The same size and cells, however many colors each could hold.
  friend bool operator==(const Board& a, const Board& b);

 private:
  Size size_;
  Kinds kinds_;
  std::int64_t words_per_row_ = 0;
  std::int64_t pitch_ = 0;
  Words words_;
};

/// Throws `BadInput` unless `size` and `kinds` make a board, and memory holds `copies` of it.
/// Stepping on the CPU takes two.
void check_board(Size size, Kinds kinds, int copies = 2);

/// The first cell, in reading order, in which two boards of one size differ.
[[nodiscard]] std::optional<Point> first_difference(const Board& a, const Board& b);

/// One row of a board, as words with a bit set for each cell of one live color.
class RowOfColor {
 public:
  /// The board must be able to hold `cell`.
  RowOfColor(const Board& board, std::int64_t y, Cell cell) {
    for (int plane = 0; plane < kMaxColorPlanes; ++plane) {
      // Repeating the last plane in place of a missing one keeps the loop free of branches.
      const int stored = std::min(plane, board.kinds().color_planes() - 1);
      rows_[plane] = board.row(y, stored);
      flips_[plane] = (plane_bits(cell) >> stored & 1) != 0 ? 0 : ~std::uint64_t{0};
    }
  }

  std::uint64_t operator[](std::int64_t word) const {
    return (rows_[0][word] ^ flips_[0]) & (rows_[1][word] ^ flips_[1]) &
           (rows_[2][word] ^ flips_[2]);
  }

 private:
  std::array<const std::uint64_t*, kMaxColorPlanes> rows_{};
  std::array<std::uint64_t, kMaxColorPlanes> flips_{};
};

/// Likewise for the dying cells.
struct RowOfDying {
  const Board& board;
  std::int64_t y;

  std::uint64_t operator[](std::int64_t word) const {
    return board.occupied(y, word) & ~board.row(y, 0)[word];
  }
};

/// Calls `use(point, cell)` for each cell that is not dead, in reading order.
template <class Use>
void for_each_live(const Board& board, Use use) {
  for (std::int64_t y = 0; y < board.height(); ++y) {
    for (std::int64_t word = 0; word < board.words_per_row(); ++word) {
      for (std::uint64_t live = board.occupied(y, word); live != 0; live &= live - 1) {
        const Point point{word * kWordBits + std::countr_zero(live), y};
        use(point, board.at(point));
      }
    }
  }
}

}  // namespace golad
