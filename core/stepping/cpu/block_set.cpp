#include "core/stepping/cpu/block_set.h"

#include <bit>

#include "core/platform/popcount.h"

namespace golad::cpu {
namespace {

GOLAD_FAST_POPCOUNT std::int64_t count_bits(const std::vector<std::uint64_t>& words) {
  std::int64_t count = 0;
  for (const std::uint64_t word : words) count += std::popcount(word);
  return count;
}

}  // namespace

BlockSet::BlockSet(Size board)
    : board_(board),
      blocks_{ceil_div(board.width, kBlock.width), ceil_div(board.height, kBlock.height)},
      words_per_row_(ceil_div(blocks_.width, kWordBits)),
      bits_(words_per_row_ * blocks_.height) {}

double BlockSet::share() const { return static_cast<double>(count_bits(bits_)) / blocks_.cells(); }

void BlockSet::add(Rect cells) {
  const std::int64_t left = cells.x / kBlock.width;
  for (std::int64_t y = cells.y / kBlock.height; y < ceil_div(cells.bottom(), kBlock.height); ++y) {
    fill_bits(row(y), left, ceil_div(cells.right(), kBlock.width) - left, true);
  }
}

BlockSet& BlockSet::operator|=(const BlockSet& other) {
  for (std::size_t word = 0; word < bits_.size(); ++word) bits_[word] |= other.bits_[word];
  return *this;
}

// On a torus the last block of a row or a column may be thin, so the last two both touch the first.

void BlockSet::widen_row(std::int64_t y, Edges edges, std::uint64_t* wide) const {
  const std::uint64_t* bits = row(y);
  for (std::int64_t word = 0; word < words_per_row_; ++word) {
    wide[word] = bits[word] | bits[word] << 1 | bits[word] >> 1 |
                 (word > 0 ? bits[word - 1] >> (kWordBits - 1) : 0) |
                 (word + 1 < words_per_row_ ? bits[word + 1] << (kWordBits - 1) : 0);
  }
  wide[words_per_row_ - 1] &= low_bits((blocks_.width - 1) % kWordBits + 1);
  if (edges == Edges::Dead) return;
  const std::int64_t tail = std::min<std::int64_t>(2, blocks_.width);
  if (read_bits(bits, 0, 1) != 0) fill_bits(wide, blocks_.width - tail, tail, true);
  if (read_bits(bits, blocks_.width - tail, tail) != 0) wide[0] |= 1;
}

BlockSet BlockSet::grown(Edges edges) const {
  BlockSet grown(board_);
  std::vector<std::uint64_t> wide(words_per_row_);
  const auto add_to = [&](std::int64_t y) {
    if (y < 0 || y >= rows()) return;
    for (std::int64_t word = 0; word < words_per_row_; ++word) grown.row(y)[word] |= wide[word];
  };
  for (std::int64_t y = 0; y < rows(); ++y) {
    if (find(y, 0, true) == blocks_.width) continue;
    widen_row(y, edges, wide.data());
    for (const std::int64_t near : {y - 1, y, y + 1}) add_to(near);
    if (edges == Edges::Dead) continue;
    if (y >= rows() - 2) add_to(0);
    if (y == 0) {
      add_to(rows() - 2);
      add_to(rows() - 1);
    }
  }
  return grown;
}

std::int64_t BlockSet::find(std::int64_t y, std::int64_t x, bool value) const {
  const std::uint64_t* words = row(y);
  for (; x < blocks_.width; x = (x | (kWordBits - 1)) + 1) {
    const std::uint64_t word = words[x / kWordBits];
    const std::uint64_t rest = (value ? word : ~word) >> x % kWordBits;
    if (rest != 0) return std::min(x + std::countr_zero(rest), blocks_.width);
  }
  return blocks_.width;
}

void BlockSet::for_each_run(std::int64_t block_row, const std::function<void(Rect)>& use) const {
  for (std::int64_t first = find(block_row, 0, true); first < blocks_.width;) {
    const std::int64_t end = find(block_row, first, false);
    use(intersection(Rect::of(board_), {first * kBlock.width, block_row * kBlock.height,
                                        (end - first) * kBlock.width, kBlock.height}));
    first = find(block_row, end, true);
  }
}

}  // namespace golad::cpu
