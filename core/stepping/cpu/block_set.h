#pragma once

#include <functional>
#include <vector>

#include "core/board/bits.h"
#include "core/board/geometry.h"
#include "core/rules/rule.h"

namespace golad::cpu {

/// Some of the blocks that a board is cut into, as a bit for each. A block is one word wide, and no
/// pass carries news further than across one.
class BlockSet {
 public:
  static constexpr Size kBlock{kWordBits, 32};

  BlockSet() = default;
  /// Empty.
  explicit BlockSet(Size board);

  [[nodiscard]] std::int64_t rows() const { return blocks_.height; }
  /// Of all the board's blocks.
  [[nodiscard]] double share() const;

  /// Every block that holds one of these cells.
  void add(Rect cells);
  /// Threads may set blocks at once if they keep to different rows.
  void set(Point block, bool value) {
    std::uint64_t& word = row(block.y)[block.x / kWordBits];
    const int bit = static_cast<int>(block.x % kWordBits);
    word = (word & ~(std::uint64_t{1} << bit)) | (value ? std::uint64_t{1} << bit : 0);
  }
  BlockSet& operator|=(const BlockSet& other);
  /// With every block that has a cell within a block's height of one of these.
  [[nodiscard]] BlockSet grown(Edges edges) const;

  /// Calls `use` with the cells of each unbroken run of blocks in a row of them.
  void for_each_run(std::int64_t block_row, const std::function<void(Rect)>& use) const;

 private:
  [[nodiscard]] std::uint64_t* row(std::int64_t y) { return &bits_[y * words_per_row_]; }
  [[nodiscard]] const std::uint64_t* row(std::int64_t y) const {
    return &bits_[y * words_per_row_];
  }
  /// The first block from `x` on that is in the set, or that is not; else the row's end.
  [[nodiscard]] std::int64_t find(std::int64_t y, std::int64_t x, bool value) const;
  void widen_row(std::int64_t y, Edges edges, std::uint64_t* wide) const;

  Size board_;
  Size blocks_;
  std::int64_t words_per_row_ = 0;
  std::vector<std::uint64_t> bits_;
};

}  // namespace golad::cpu
