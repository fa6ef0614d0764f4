#pragma once

#include <string>
#include <vector>

#include "core/stepping/stepper.h"

namespace golad {

/// A board, compressed in bands that are packed and unpacked on all cores.
class PackedBoard {
 public:
  explicit PackedBoard(const Board& board);
  PackedBoard(Stepper& stepper, Size size);

  [[nodiscard]] Board unpack() const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Band {
    std::int64_t top = 0;
    std::int64_t rows = 0;
    std::string packed;
  };

  void add(const Board& rows, std::int64_t top);

  Size size_;
  int colors_ = 1;
  /// Only those with live cells.
  std::vector<Band> bands_;
  std::size_t bytes_ = sizeof(PackedBoard);
};

}  // namespace golad
