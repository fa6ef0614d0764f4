#include "core/timeline/board_copy.h"

namespace golad {

BoardCopy::BoardCopy(const Timeline& timeline)
    : revision_(timeline.revision()), view_(timeline.view()), cells_(view_.size) {}

void BoardCopy::add_slice(const Timeline& timeline) {
  constexpr std::int64_t kSliceCells = 1 << 24;
  const auto [width, height] = view_.size;
  const std::int64_t rows = std::min(height - rows_, ceil_div(kSliceCells, width));
  cells_.add(timeline.board().read({0, rows_, width, rows}), rows_);
  rows_ += rows;
}

WorldView BoardCopy::view() const {
  WorldView view = view_;
  view.read = [this](Rect region) { return cells_.read(region); };
  return view;
}

}  // namespace golad
