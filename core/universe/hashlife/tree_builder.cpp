#include "core/universe/hashlife/tree_builder.h"

#include "core/universe/hashlife/squares.h"

namespace golad {

using namespace hashlife;

void TreeBuilder::add_run(Point first, std::int64_t length, Cell cell) {
  constexpr std::size_t kMostWaitingLeaves = 1 << 14;
  constexpr std::int64_t kLongRun = 1 << 14;
  if (length >= kLongRun) return plant_run(Rect::at(first, {length, 1}), cell);
  const int planes = kinds().planes();
  for (const std::int64_t end = first.x + length; first.x < end;) {
    const SquarePlace place{first.y >> kLeafLevel, first.x >> kLeafLevel};
    if (last_ == leaves_.end() || last_->first != place) {
      if (leaves_.size() == kMostWaitingLeaves) plant_leaves();
      last_ = leaves_.try_emplace(place).first;
    }
    const Point within{first.x & (kLeafSide - 1), first.y & (kLeafSide - 1)};
    const std::int64_t width = std::min(end - first.x, kLeafSide - within.x);
    const LeafRow columns = columns_of(Rect::at(within, {width, 1}));
    for (std::int64_t plane = 0; plane < planes; ++plane) {
      LeafRow& row = last_->second[plane * kLeafSide + within.y];
      row = (plane_bits(cell) >> plane & 1) != 0 ? row | columns : row & ~columns;
    }
    first.x += width;
  }
}

void TreeBuilder::plant_run(Rect run, Cell cell) {
  plant_leaves();
  // A solid square takes one node for each level, and the run is cut out of that.
  Forest& forest = *tree_.forest();
  Leaf leaf{};
  for (int row = 0; row < forest.planes() * kLeafSide; ++row)
    leaf[row] = (plane_bits(cell) >> row / kLeafSide & 1) != 0 ? ~LeafRow{} : 0;
  const int level = level_to_hold(run);
  Id solid = forest.leaf(leaf);
  for (int below = kLeafLevel; below < level; ++below)
    solid = forest.join({solid, solid, solid, solid});
  tree_ = tree_.under(Tree(tree_.forest(), solid, level).within(run));
}

void TreeBuilder::plant_leaves() {
  Forest& forest = *tree_.forest();
  forest.make_room();
  std::map<SquarePlace, Id> squares;
  for (const auto& [place, leaf] : leaves_)
    squares.emplace_hint(squares.end(), place, forest.leaf(leaf));
  leaves_.clear();
  last_ = leaves_.end();
  const auto is_at_origin = [](const auto& square) {
    return Rect{-1, -1, 2, 2}.contains(Point{square.first.second, square.first.first});
  };
  int level = kLeafLevel;
  for (; !std::ranges::all_of(squares, is_at_origin); ++level) {
    std::map<SquarePlace, Quad> quads;
    for (const auto& [place, id] : squares)
      quads[{place.first >> 1, place.second >> 1}][2 * (place.first & 1) + (place.second & 1)] = id;
    squares.clear();
    for (const auto& [place, quad] : quads)
      squares.emplace_hint(squares.end(), place, forest.join(quad));
  }
  const Id root = join_each(forest, [&](int which) {
    return squares[{which / 2 - 1, which % 2 - 1}];
  });
  tree_ = tree_.under({tree_.forest(), root, level + 1});
}

Tree TreeBuilder::finish() {
  plant_leaves();
  return tree_;
}

}  // namespace golad
