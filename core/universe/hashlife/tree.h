#pragma once

#include <functional>
#include <memory>

#include "core/board/board.h"
#include "core/board/population.h"
#include "core/board/transform.h"
#include "core/universe/hashlife/node.h"

namespace golad {

namespace hashlife {
class Forest;
}

inline constexpr int kPlaneLevel = 62;
/// All that there is of the plane. A size or a sum of two coordinates still fits an integer.
inline constexpr Rect kPlane = Rect{}.grown(std::int64_t{1} << (kPlaneLevel - 1));

/// A quarter of the machine's memory, and at most 2 GiB.
[[nodiscard]] double usual_tree_bytes();

/// Cells anywhere on the plane, as a value that costs nothing to copy. All that it does takes time
/// by its distinct squares, and not by its cells. The trees that are made from it share its forest,
/// and so belong to the same thread. Whatever would put a cell off the plane throws `BadInput`.
class Tree {
 public:
  /// Empty, in a forest of its own.
  explicit Tree(Kinds kinds, double most_bytes = usual_tree_bytes());
  /// `root` is a node of that level, with its center at (0,0).
  Tree(std::shared_ptr<hashlife::Forest> forest, hashlife::Id root, int level);

  [[nodiscard]] const std::shared_ptr<hashlife::Forest>& forest() const { return forest_; }
  [[nodiscard]] hashlife::Id root() const { return *root_; }
  [[nodiscard]] int level() const { return level_; }
  [[nodiscard]] Kinds kinds() const;
  [[nodiscard]] int colors() const { return kinds().colors; }

  [[nodiscard]] Board read(Rect region) const;
  /// Calls `use(first, length, cell)` for the runs of cells that are not dead, in reading order.
  /// A run may be cut in several.
  void for_each_run(const std::function<void(Point, std::int64_t, Cell)>& use) const;
  [[nodiscard]] Population population() const;
  [[nodiscard]] Rect live_bounds() const;
  /// Of the cells and their places alone. It never changes between releases.
  [[nodiscard]] std::uint64_t checksum() const;
  [[nodiscard]] std::size_t bytes() const;

  /// Only the cells of `board`, in this forest.
  [[nodiscard]] Tree like(const Board& board, Point corner) const;
  [[nodiscard]] Tree within(Rect region) const;
  [[nodiscard]] Tree without(Rect region) const;
  /// With the live cells of `above`, which has no more kinds of them.
  [[nodiscard]] Tree under(const Tree& above) const;
  [[nodiscard]] Tree moved(Point by) const;
  /// The cells of `region`, turned, with its new top left at `corner`.
  [[nodiscard]] Tree turned(Rect region, Orientation orientation, Point corner) const;
  [[nodiscard]] Tree recolored(Cell cell) const;
  /// As `with_kinds` does it, in a forest of its own.
  [[nodiscard]] Tree copy_with_kinds(Kinds kinds) const;

 private:
  std::shared_ptr<hashlife::Forest> forest_;
  std::shared_ptr<const hashlife::Id> root_;
  int level_;
};

}  // namespace golad
