#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/arithmetic.h"
#include "core/stepping/cpu/tile.h"

// Moving rows between a board and a window: the part of stepping that needs no vectors.

namespace golad::cpu {

inline constexpr std::int64_t kCacheLine = 64;
inline constexpr std::int64_t kWidestWindow = 2048;

/// One row of one plane of a window.
using WindowRow = std::array<std::uint64_t, kWidestWindow / kWordBits>;

inline const std::uint8_t* bytes_of(const std::uint64_t* words) {
  return reinterpret_cast<const std::uint8_t*>(words);
}

inline std::uint8_t* bytes_of(std::uint64_t* words) {
  return reinterpret_cast<std::uint8_t*>(words);
}

/// The rows of a window, which may reach past the board's edges.
class WindowRows {
 public:
  /// Readers take `read_width` cells of each row, but only the window's need be right.
  WindowRows(const Pass& pass, Rect window, std::int64_t read_width)
      : board_(pass.from),
        window_(window),
        wraps_(pass.edges == Edges::Wrap),
        inside_(window.x >= 0 && window.x + read_width <= board_.width()),
        first_copy_(wraps_ ? window.x - floor_mod(window.x, board_.width()) : 0) {}

  /// Straight from the board where that is possible. Good until the next call.
  const std::uint8_t* row(std::int64_t row, int plane) {
    std::int64_t y = window_.y + row;
    if (y < 0 || y >= board_.height()) {
      if (!wraps_) return bytes_of(kDeadLine.data());
      y = floor_mod(y, board_.height());
    }
    const std::uint64_t* words = board_.row(y, plane);
    if (inside_) return bytes_of(words) + window_.x / 8;
    assemble(words);
    return bytes_of(line_.data());
  }

 private:
  static constexpr WindowRow kDeadLine{};

  /// Takes a piece from each copy of the board that the window overlaps; a small torus has many.
  void assemble(const std::uint64_t* words) {
    const std::int64_t width = board_.width();
    for (std::int64_t copy = first_copy_; copy < (wraps_ ? window_.right() : 1); copy += width) {
      const std::int64_t first = std::max(copy, window_.x);
      const std::int64_t count = std::min(copy + width, window_.right()) - first;
      const std::int64_t to = first - window_.x;
      const std::int64_t from = first - copy;
      const std::int64_t bytes = (to | from) % 8 == 0 ? count / 8 : 0;
      std::copy_n(bytes_of(words) + from / 8, bytes, bytes_of(line_.data()) + to / 8);
      copy_bits(line_.data(), to + 8 * bytes, words, from + 8 * bytes, count - 8 * bytes);
    }
  }

  const Board& board_;
  Rect window_;
  bool wraps_;
  bool inside_;
  std::int64_t first_copy_;
  WindowRow line_{};
};

/// Writes one row of `tile`. It goes by bytes, because another thread may own the rest of a word.
inline void write_tile_row(Board& board, Rect tile, std::int64_t row, int plane,
                           const WindowRow& line) {
  const std::int64_t bytes = ceil_div(tile.width, 8);
  std::uint8_t* target = bytes_of(board.row(tile.y + row, plane)) + tile.x / 8;
  std::copy_n(bytes_of(line.data()), bytes, target);
  if (tile.width % 8 != 0) target[bytes - 1] &= low_bits(tile.width % 8);
}

/// Starts to fetch the row of `region` that comes a little after this one. Rows lie far apart, so
/// the CPU would not see it coming.
[[gnu::always_inline]] inline void fetch_ahead(const Board& board, Rect region, std::int64_t row) {
  constexpr std::int64_t kRowsAhead = 12;
  const std::int64_t y = region.y + row + kRowsAhead;
  if (y < 0 || y >= board.height()) return;
  const std::int64_t first = std::max<std::int64_t>(region.x, 0) / 8;
  const std::int64_t last = (std::min(region.right(), board.width()) - 1) / 8;
  for (int plane = 0; plane < board.planes(); ++plane) {
    const std::uint8_t* bytes = bytes_of(board.row(y, plane));
    for (std::int64_t at = first; at < last; at += kCacheLine) __builtin_prefetch(bytes + at);
    __builtin_prefetch(bytes + last);
  }
}

}  // namespace golad::cpu
