#pragma once

#include <string>
#include <vector>

#include "core/stepping/stepper.h"
#include "core/universe/cell_store.h"

namespace golad {

/// A board, compressed in bands that are packed and unpacked on all cores.
class PackedBoard final : public CellStore {
 public:
  explicit PackedBoard(const Board& board);
  explicit PackedBoard(Stepper& stepper);
  /// All dead, until rows are added.
  explicit PackedBoard(Size size) : size_(size) {}

  /// Adds whole rows, below all that the board has.
  void add(const Board& rows, std::int64_t top);

  [[nodiscard]] Rect bounds() const override { return Rect::of(size_); }
  [[nodiscard]] Kinds kinds() const override { return kinds_; }
  /// Unpacks only the bands that `region` touches, and on one core unless it is the whole board.
  [[nodiscard]] Board read(Rect region) const override;
  [[nodiscard]] std::size_t bytes() const override { return bytes_; }

 private:
  struct PackedBand {
    std::int64_t top = 0;
    std::int64_t rows = 0;
    std::string packed;
  };

  static void unpack(const PackedBand& band, Board& board, std::int64_t top);

  Size size_;
  Kinds kinds_;
  /// Only the bands with live cells are kept.
  std::vector<PackedBand> bands_;
  std::size_t bytes_ = sizeof(PackedBoard);
};

}  // namespace golad
