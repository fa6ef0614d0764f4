// Trees that are made from others.

#include <map>

#include "core/universe/hashlife/squares.h"

namespace golad {

using namespace hashlife;

namespace {

/// Keeps the cells on one side of a rectangle's border.
class TreeCut {
 public:
  TreeCut(Forest& forest, Rect region, bool keeps_inside)
      : forest_(forest), region_(region), keeps_inside_(keeps_inside) {}

  Id of(const Square& square) {
    const Rect common = intersection(square.rect(), region_);
    if (square.id == kEmpty || common.empty() || common == square.rect())
      return common.empty() == keeps_inside_ ? kEmpty : square.id;
    const Rect part = common.moved(Point{} - square.corner);
    if (square.is_leaf()) return of_leaf(square.id, part);
    // A border may cross more squares than could ever be visited, but in few different ways.
    const auto [known, is_new] =
        known_.try_emplace({square.id, part.x, part.y, part.width, part.height});
    if (is_new)
      known->second =
          join_each(forest_, [&](int which) { return of(square.part(forest_, which)); });
    return known->second;
  }

 private:
  Id of_leaf(Id id, Rect part) {
    Leaf leaf = cells_of(forest_, id);
    for (std::int64_t row = 0; row < std::int64_t{forest_.planes()} * kLeafSide; ++row) {
      const LeafRow inside = part.contains(Point{part.x, row % kLeafSide}) ? columns_of(part) : 0;
      leaf[row] &= keeps_inside_ ? inside : ~inside;
    }
    return forest_.leaf(leaf);
  }

  Forest& forest_;
  Rect region_;
  bool keeps_inside_;
  std::map<std::array<std::int64_t, 5>, Id> known_;
};

class TreeOverlay {
 public:
  explicit TreeOverlay(Forest& forest) : forest_(forest) {}

  Id of(Id below, Id above) {
    if (below == kEmpty || above == kEmpty || below == above) return below | above;
    if (below >= kLeafBit) return of_leaves(cells_of(forest_, below), cells_of(forest_, above));
    const auto [known, is_new] = known_.try_emplace({below, above});
    if (is_new) {
      known->second = join_each(forest_, [&](int which) {
        return of(forest_.node(below).parts[which], forest_.node(above).parts[which]);
      });
    }
    return known->second;
  }

 private:
  Id of_leaves(Leaf below, const Leaf& above) {
    for (std::int64_t y = 0; y < kLeafSide; ++y) {
      const LeafRow covered = occupied_in(above.data(), forest_.planes(), y);
      for (std::int64_t row = y; row < std::int64_t{forest_.planes()} * kLeafSide; row += kLeafSide)
        below[row] = above[row] | (below[row] & ~covered);
    }
    return forest_.leaf(below);
  }

  Forest& forest_;
  std::map<std::pair<Id, Id>, Id> known_;
};

/// Cuts squares out of a grid, at one offset from it.
class Shift {
 public:
  Shift(Forest& forest, Point offset) : forest_(forest), offset_(offset) {}

  /// The square of `level` that starts in the first of these four.
  Id of(const Quad& four, int level) {
    const std::int64_t side = std::int64_t{1} << level;
    const Point offset{offset_.x & (side - 1), offset_.y & (side - 1)};
    if (offset == Point{}) return four[0];
    const Id key = forest_.join(four);
    if (key == kEmpty) return kEmpty;
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    if (level == kLeafLevel) return known_[key] = of_leaves(four, offset);
    const auto part_at = [&](std::int64_t x, std::int64_t y) {
      return forest_.node(four[y / 2 * 2 + x / 2]).parts[y % 2 * 2 + x % 2];
    };
    return known_[key] = join_each(forest_, [&](int which) {
             const std::int64_t x = which % 2 + offset.x / (side / 2);
             const std::int64_t y = which / 2 + offset.y / (side / 2);
             return of({part_at(x, y), part_at(x + 1, y), part_at(x, y + 1), part_at(x + 1, y + 1)},
                       level - 1);
           });
  }

 private:
  Id of_leaves(const Quad& four, Point offset) {
    Leaf leaf{};
    for (std::int64_t row = 0; row < std::int64_t{forest_.planes()} * kLeafSide; ++row) {
      const std::int64_t y = row % kLeafSide + offset.y;
      const std::int64_t west = y / kLeafSide * 2;
      const std::int64_t from = row - row % kLeafSide + y % kLeafSide;
      leaf[row] = (forest_.rows(four[west])[from] |
                   std::uint64_t{forest_.rows(four[west + 1])[from]} << kLeafSide) >>
                  offset.x;
    }
    return forest_.leaf(leaf);
  }

  Forest& forest_;
  Point offset_;
  std::unordered_map<Id, Id> known_;
};

/// Copies squares into a forest, with each leaf changed as a board, and each node's parts turned.
class Remake {
 public:
  Remake(const Tree& from, Tree into, std::function<Board(Board)> change,
         Orientation orientation = {})
      : from_(*from.forest()), into_(std::move(into)), change_(std::move(change)) {
    Board parts({2, 2}, kMaxColors);
    for (int which = 0; which < 4; ++which) parts.set({which % 2, which / 2}, player_color(which));
    parts = transformed(parts, orientation);
    for (int which = 0; which < 4; ++which)
      sources_[which] = index_of(parts.at({which % 2, which / 2})) - 1;
    into_ = {into_.forest(), of(from.root()), from.level()};
  }

  [[nodiscard]] const Tree& result() const { return into_; }

 private:
  Id of(Id id) {
    if (id == kEmpty) return kEmpty;
    if (const auto known = known_.find(id); known != known_.end()) return known->second;
    if (id >= kLeafBit) return known_[id] = of_leaf(id);
    return known_[id] = join_each(*into_.forest(), [&](int which) {
             return of(from_.node(id).parts[sources_[which]]);
           });
  }

  Id of_leaf(Id id) {
    Board board({kLeafSide, kLeafSide}, from_.kinds());
    for (int row = 0; row < board.planes() * kLeafSide; ++row)
      *board.row(row % kLeafSide, row / kLeafSide) = from_.rows(id)[row];
    board = change_(std::move(board));
    Leaf leaf{};
    for (int row = 0; row < board.planes() * kLeafSide; ++row)
      leaf[row] = static_cast<LeafRow>(*board.row(row % kLeafSide, row / kLeafSide));
    return into_.forest()->leaf(leaf);
  }

  const Forest& from_;
  Tree into_;
  std::function<Board(Board)> change_;
  std::array<int, 4> sources_{};
  std::unordered_map<Id, Id> known_;
};

/// Where a rectangle goes when the plane is turned about its origin.
Rect image_of(Rect region, Orientation orientation) {
  if (orientation.is_flipped) region.x = -region.right();
  for (int turn = 0; turn < orientation.right_turns; ++turn)
    region = {-region.bottom(), region.x, region.height, region.width};
  return region;
}

}  // namespace

Tree Tree::within(Rect region) const {
  return {forest_, TreeCut(*forest_, region, true).of(Square::root_of(*this)), level_};
}

Tree Tree::without(Rect region) const {
  return {forest_, TreeCut(*forest_, region, false).of(Square::root_of(*this)), level_};
}

Tree Tree::under(const Tree& above) const {
  if (above.forest_ != forest_) return under(Remake(above, *this, std::identity{}).result());
  const int level = std::max(level_, above.level_);
  const Id mine = padded(*forest_, root(), level - level_);
  const Id theirs = padded(*forest_, above.root(), level - above.level_);
  return {forest_, TreeOverlay(*forest_).of(mine, theirs), level};
}

Tree Tree::moved(Point by) const {
  if (root() == kEmpty || by == Point{}) return *this;
  const int level = std::max(level_, level_to_hold(live_bounds().moved(by)));
  const Square wanted = Square::centered(kEmpty, level);
  const Point from = wanted.corner - by;
  // Of the squares of this level on the grid, only the four around the origin have cells.
  const Quad around = forest_->node(padded(*forest_, root(), level + 1 - level_)).parts;
  Quad four{};
  for (int which = 0; which < 4; ++which) {
    const Point place{(from.x >> level) + which % 2 + 1, (from.y >> level) + which / 2 + 1};
    if (Rect{0, 0, 2, 2}.contains(place)) four[which] = around[2 * place.y + place.x];
  }
  return {forest_, Shift(*forest_, from).of(four, level), level};
}

Tree Tree::turned(Rect region, Orientation orientation, Point corner) const {
  const auto turn = [&](const Board& leaf) { return transformed(leaf, orientation); };
  return Remake(within(region), *this, turn, orientation)
      .result()
      .moved(corner - image_of(region, orientation).corner());
}

Tree Tree::recolored(Cell cell) const {
  const auto paint = [&](Board leaf) {
    recolor(leaf, cell);
    return leaf;
  };
  return Remake(*this, *this, paint).result();
}

Tree Tree::copy_with_kinds(Kinds kinds) const {
  const auto convert = [&](const Board& leaf) { return with_kinds(leaf, kinds); };
  return Remake(*this, Tree(kinds, forest_->most_bytes()), convert).result();
}

}  // namespace golad
