#include "core/timeline/board_copy.h"

namespace golad {

BoardCopy::BoardCopy(const Timeline& timeline)
    : PatternView(timeline.board()), revision_(timeline.revision()), cells_(size()) {}

void BoardCopy::add_slice(const Timeline& timeline) {
  constexpr std::int64_t kSliceCells = 1 << 24;
  const auto [width, height] = size();
  if (is_plane()) {
    plane_ = timeline.board().cells().to_tree().copy_with_kinds(kinds());
    rows_ = height;
    return;
  }
  const std::int64_t rows = std::min(height - rows_, ceil_div(kSliceCells, width));
  cells_.add(timeline.board().read({0, rows_, width, rows}), rows_);
  rows_ += rows;
}

}  // namespace golad
