#include "core/board/board.h"

#include <cassert>
#include <utility>

#include "core/base/arithmetic.h"
#include "core/base/error.h"

namespace golad {
namespace {

constexpr std::int64_t kLongestSide = std::int64_t{1} << 40;

std::int64_t pitch_for(std::int64_t width, Kinds kinds) {
  const std::int64_t words = ceil_div(width, kWordBits) * kinds.planes();
  // Rows a large power of two apart would compete for the same few cache sets.
  constexpr std::int64_t kCacheLineWords = 8;
  return words % 128 == 0 ? words + kCacheLineWords : words;
}

std::uint64_t word_or_zero(const Board& board, std::int64_t y, int plane, std::int64_t word) {
  return plane < board.planes() ? board.row(y, plane)[word] : 0;
}

}  // namespace

void check_board(Size size, Kinds kinds, int copies) {
  if (kinds.colors < 1 || kinds.colors > kMaxColors) {
    throw BadInput("a board has 1 to 4 colors, not " + std::to_string(kinds.colors));
  }
  if (size.width < 1 || size.height < 1) {
    throw BadInput("a board is at least 1x1, not " + to_string(size));
  }
  if (size.width > kLongestSide || size.height > kLongestSide) {
    throw BadInput("a " + to_string(size) + " board is too large for memory");
  }
  const double limit = memory_limit();
  const double bytes = Size{pitch_for(size.width, kinds), size.height}.cells() * 8 * copies;
  if (bytes > limit) {
    throw BadInput("a " + to_string(size) + " board is too large for memory: it needs " +
                   format_bytes(bytes) + " and there is " + format_bytes(limit));
  }
}

Board::Board(Size size, Kinds kinds) : size_(size), kinds_(kinds) {
  check_board(size, kinds, 1);
  words_per_row_ = ceil_div(size.width, kWordBits);
  pitch_ = pitch_for(size.width, kinds);
  words_ = allocate_words(pitch_ * size.height);
}

Board::Board(const Board& other) {
  if (!other.words_) return;
  *this = Board(other.size_, other.kinds_);
  std::copy_n(other.words_.get(), pitch_ * height(), words_.get());
}

Board::Board(Board&& other) noexcept
    : size_(std::exchange(other.size_, {})),
      kinds_(other.kinds_),
      words_per_row_(other.words_per_row_),
      pitch_(other.pitch_),
      words_(std::move(other.words_)) {}

Board& Board::operator=(Board other) noexcept {
  size_ = other.size_;
  kinds_ = other.kinds_;
  words_per_row_ = other.words_per_row_;
  pitch_ = other.pitch_;
  words_ = std::move(other.words_);
  return *this;
}

Cell Board::at(Point point) const {
  assert(bounds().contains(point) && "the point is off the board");
  unsigned bits = 0;
  for (int plane = 0; plane < planes(); ++plane) {
    bits |= read_bits(row(point.y, plane), point.x, 1) << plane;
  }
  return kinds_.cell_of(bits);
}

void Board::fill_row(Point first, std::int64_t length, Cell cell) {
  assert(bounds().contains(Rect::at(first, {length, 1})) && "the run leaves the board");
  assert(can_hold(cell) && "the board has too few colors for this cell");
  for (int plane = 0; plane < planes(); ++plane) {
    fill_bits(row(first.y, plane), first.x, length, (plane_bits(cell) >> plane & 1) != 0);
  }
}

Board Board::copy(Rect region) const {
  assert(bounds().contains(region) && "the region leaves the board");
  Board part(region.size(), kinds_);
  for (std::int64_t y = 0; y < region.height; ++y) {
    for (int plane = 0; plane < planes(); ++plane) {
      copy_bits(part.row(y, plane), 0, row(region.y + y, plane), region.x, region.width);
    }
  }
  return part;
}

void Board::paste(Point corner, const Board& patch) {
  assert(bounds().contains(patch.bounds().moved(corner)) && "the patch leaves the board");
  assert(kinds_.can_hold(patch.kinds()) && "the patch has more kinds of cell than the board");
  for (std::int64_t y = 0; y < patch.height(); ++y) {
    for (int plane = 0; plane < planes(); ++plane) {
      if (plane < patch.planes()) {
        copy_bits(row(corner.y + y, plane), corner.x, patch.row(y, plane), 0, patch.width());
      } else {
        fill_bits(row(corner.y + y, plane), corner.x, patch.width(), false);
      }
    }
  }
}

bool Board::has(Cell cell, Rect region) const {
  if (!can_hold(cell)) return false;
  const std::int64_t end = ceil_div(region.right(), kWordBits);
  for (std::int64_t y = region.y; y < region.bottom(); ++y) {
    const RowOfColor cells(*this, y, cell);
    std::uint64_t found = 0;
    for (std::int64_t word = region.x / kWordBits; word < end; ++word) found |= cells[word];
    if (found != 0) return true;
  }
  return false;
}

Rect Board::live_bounds() const {
  Rect live;
  for (std::int64_t y = 0; y < height(); ++y) {
    for (std::int64_t word = 0; word < words_per_row_; ++word) {
      const std::uint64_t bits = occupied(y, word);
      if (bits == 0) continue;
      const int first = std::countr_zero(bits);
      const int length = kWordBits - std::countl_zero(bits) - first;
      live = hull(live, {word * kWordBits + first, y, length, 1});
    }
  }
  return live;
}

std::optional<Point> first_difference(const Board& a, const Board& b) {
  assert(a.size() == b.size() && "only boards of one size can be compared cell by cell");
  for (std::int64_t y = 0; y < a.height(); ++y) {
    for (std::int64_t word = 0; word < a.words_per_row(); ++word) {
      std::uint64_t bits = 0;
      for (int plane = 0; plane < std::max(a.planes(), b.planes()); ++plane)
        bits |= word_or_zero(a, y, plane, word) ^ word_or_zero(b, y, plane, word);
      if (bits != 0) return Point{word * kWordBits + std::countr_zero(bits), y};
    }
  }
  return std::nullopt;
}

bool operator==(const Board& a, const Board& b) {
  return a.size() == b.size() && !first_difference(a, b);
}

}  // namespace golad
