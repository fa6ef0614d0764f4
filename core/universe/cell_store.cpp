#include "core/universe/cell_store.h"

#include "core/base/arithmetic.h"
#include "core/board/bands.h"
#include "core/universe/hashlife/tree.h"

namespace golad {

std::size_t CellStore::bytes() const {
  return static_cast<std::size_t>(bounds().size().cells() * kinds().planes() / 8);
}

void CellStore::for_each_live(const std::function<void(Point, Cell)>& use) const {
  const Rect live = live_bounds();
  for_each_band(*this, live, 1, [&](const Board& rows, std::int64_t top) {
    golad::for_each_live(rows, [&](Point at, Cell cell) { use(at + Point{live.x, top}, cell); });
  });
}

Picture CellStore::draw(Rect region, std::int64_t block, const Palette& palette) const {
  return draw_in_bands(*this, region, block, palette, WorkContext());
}

std::unique_ptr<CellStore> CellStore::part(Rect region) const {
  region = intersection(region, bounds());
  return std::make_unique<BoardStore>(
      std::make_shared<Board>(region.empty() ? Board() : read(region)), region.corner());
}

Tree CellStore::to_tree() const {
  return Tree(kinds()).like(read(bounds()), bounds().corner() - bounds().center());
}

Picture draw_in_bands(const CellStore& cells, Rect region, std::int64_t block,
                      const Palette& palette, const WorkContext& context) {
  Picture picture = Picture::of_blocks(region.size(), block);
  for_each_band(cells, region, block, [&](const Board& rows, std::int64_t top) {
    std::ranges::copy(draw_board(rows, block, palette).pixels,
                      picture.row((top - region.y) / block));
    context.report(ratio(top - region.y, region.height));
  });
  return picture;
}

}  // namespace golad
