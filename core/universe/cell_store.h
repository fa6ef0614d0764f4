#pragma once

#include <functional>
#include <memory>

#include "core/board/checksum.h"
#include "core/board/population.h"
#include "core/picture/picture.h"
#include "core/platform/work_context.h"

namespace golad {

class Tree;

/// Cells that can be read, wherever they are kept: in a `Board`, packed, on a device, or in a
/// `Tree`. A store must read regions, and overrides the rest where it has a way with less copying.
class CellStore {
 public:
  virtual ~CellStore() = default;

  [[nodiscard]] virtual Rect bounds() const = 0;
  [[nodiscard]] virtual Kinds kinds() const = 0;
  /// `region` must lie within the bounds.
  [[nodiscard]] virtual Board read(Rect region) const = 0;
  /// About how much memory the cells take.
  [[nodiscard]] virtual std::size_t bytes() const;

  [[nodiscard]] virtual Population population() const { return count_population(read(bounds())); }
  /// The smallest rectangle that holds every cell that is not dead.
  [[nodiscard]] virtual Rect live_bounds() const { return read(bounds()).live_bounds(); }
  /// The checksum depends on the bounds and the cells alone.
  [[nodiscard]] virtual std::uint64_t checksum() const { return golad::checksum(read(bounds())); }
  /// Calls `use` for each cell that is not dead, in reading order.
  virtual void for_each_live(const std::function<void(Point, Cell)>& use) const;
  /// What `draw_board` makes of `region`.
  [[nodiscard]] virtual Picture draw(Rect region, std::int64_t block, const Palette& palette) const;

  /// A copy of the cells within `region`, in their places.
  [[nodiscard]] virtual std::unique_ptr<CellStore> part(Rect region) const;
  /// The cells on the plane. The center of the bounds becomes (0,0), as in Golly.
  [[nodiscard]] virtual Tree to_tree() const;
};

/// A board in main memory, with its top left at `corner`.
class BoardStore final : public CellStore {
 public:
  explicit BoardStore(std::shared_ptr<const Board> board, Point corner = {})
      : board_(std::move(board)), corner_(corner) {}

  [[nodiscard]] Rect bounds() const override { return board_->bounds().moved(corner_); }
  [[nodiscard]] Kinds kinds() const override { return board_->kinds(); }
  [[nodiscard]] Board read(Rect region) const override {
    return board_->copy(region.moved(Point{} - corner_));
  }
  [[nodiscard]] Population population() const override { return count_population(*board_); }
  [[nodiscard]] Rect live_bounds() const override { return board_->live_bounds().moved(corner_); }

 private:
  std::shared_ptr<const Board> board_;
  Point corner_;
};

/// `CellStore::draw` by reading every cell of `region`.
[[nodiscard]] Picture draw_in_bands(const CellStore& cells, Rect region, std::int64_t block,
                                    const Palette& palette, const WorkContext& context);

}  // namespace golad
