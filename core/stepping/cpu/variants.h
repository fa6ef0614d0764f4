#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/board/board.h"
#include "core/board/grid_of.h"
#include "core/rules/rule.h"
#include "core/stepping/cpu/compiled/column_stepper.h"

namespace golad::cpu {

inline constexpr int kVariants = 256;

/// Many variants of one small board with dead edges, stepped together under any rule.
///
///     a cell's plane:  | variant 0 | variant 1 | ... | variant 255 |     a bit each
///
/// So a cell's neighbors are whole words, and only the cells that are live in some variant, with
/// those around them, cost time.
class BoardVariants {
 public:
  /// The side of the blocks that `count` counts.
  static constexpr std::int64_t kBlockSide = 8;

  /// A number of cells in each variant.
  using Counts = std::array<std::uint8_t, kVariants>;

  BoardVariants(const Board& board, const Rule& rule);

  /// Makes every variant the board again.
  void reset();

  void set(int variant, Point point, Cell cell);

  void advance(std::int64_t generations);

  /// For each block, its cells of any of `colors`.
  void count(const std::vector<Cell>& colors, GridOf<Counts>& counts) const;

 private:
  /// The rows of a column outside which it is dead in every variant.
  struct LiveRows {
    std::int64_t top = 0;
    std::int64_t bottom = 0;

    [[nodiscard]] bool empty() const { return top >= bottom; }
    void add(LiveRows more);
  };

  /// As many variants as the CPU's word has bits. Dead cells lie all around the board's own.
  struct Slice {
    /// Column by column, from x = -1.
    std::vector<std::uint64_t> words;
    std::vector<LiveRows> live;
  };

  [[nodiscard]] std::size_t index_of(Point point) const;
  [[nodiscard]] LiveRows trimmed(const std::uint64_t* column, LiveRows rows) const;
  void step(Slice& slice);

  Size size_;
  bool has_b0_;
  /// In 64 bits: a plane of a cell, all of a cell, and a column.
  std::int64_t plane_words_;
  std::int64_t cell_words_ = 0;
  std::int64_t column_words_ = 0;
  std::shared_ptr<const ColumnStepper> stepper_;
  /// By a cell's index: its bit in each of the planes that the gates work on.
  std::array<std::uint64_t, 1 + kLiveCells.size()> codes_{};
  Slice start_;
  std::vector<Slice> slices_;
  /// Two columns that have been stepped, and wait until their neighbors have been too.
  std::vector<std::uint64_t> stepped_;
};

}  // namespace golad::cpu
