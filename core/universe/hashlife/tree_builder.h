#pragma once

#include <map>

#include "core/universe/hashlife/tree.h"

namespace golad {

/// Makes a tree of runs of cells that are not dead, and come in any order.
class TreeBuilder {
 public:
  explicit TreeBuilder(Kinds kinds) : tree_(kinds) {}

  [[nodiscard]] Kinds kinds() const { return tree_.kinds(); }
  void add_run(Point first, std::int64_t length, Cell cell);
  [[nodiscard]] Tree finish();

 private:
  /// The y and x of a square, counted in squares of its level.
  using SquarePlace = std::pair<std::int64_t, std::int64_t>;

  void plant_run(Rect run, Cell cell);
  void plant_leaves();

  Tree tree_;
  /// Not yet in the tree.
  std::map<SquarePlace, hashlife::Leaf> leaves_;
  std::map<SquarePlace, hashlife::Leaf>::iterator last_ = leaves_.end();
};

}  // namespace golad
