#pragma once

#include "core/timeline/timeline.h"
#include "core/universe/dense/packed_board.h"

namespace golad {

/// A packed copy of one moment of a timeline. It is made a slice at a time, so that other work on
/// a huge board can go on in between.
class BoardCopy final : public PatternView {
 public:
  /// Of the present moment, with no rows yet.
  explicit BoardCopy(const Timeline& timeline);

  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  /// Whether the timeline is still at that moment.
  [[nodiscard]] bool is_of(const Timeline& timeline) const {
    return timeline.revision() == revision_ && timeline.generation() == generation();
  }
  [[nodiscard]] bool is_whole() const { return rows_ == size().height; }
  /// Takes a few milliseconds.
  void add_slice(const Timeline& timeline);

  /// Any one thread may read the cells, once the copy is whole.
  [[nodiscard]] const CellStore& cells() const override {
    return plane_ ? static_cast<const CellStore&>(*plane_) : cells_;
  }

 private:
  std::uint64_t revision_;
  PackedBoard cells_;
  std::optional<Tree> plane_;
  std::int64_t rows_ = 0;
};

}  // namespace golad
