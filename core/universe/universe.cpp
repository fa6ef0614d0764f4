#include "core/universe/universe.h"

#include "core/base/error.h"
#include "core/board/bands.h"
#include "core/io/text.h"

namespace golad {

std::string with_commas(Generation generation) { return with_commas(generation.number()); }

void Universe::rewrite(Rect region, const std::function<void(Board&, Point)>& change) {
  region = intersection(region, bounds());
  for_each_band(*this, region, 1, [&](Board cells, std::int64_t top) {
    change(cells, {region.x, top});
    write({region.x, top}, cells);
  });
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): those that override it keep the cells
void Universe::plant(Tree /*cells*/, Rule /*rule*/) {
  throw BadInput("this board cannot become the plane");
}

Picture Universe::draw(Rect region, std::int64_t block, const Palette& palette) const {
  Picture picture = Picture::of_blocks(region.size(), block);
  for_each_band(*this, region, block, [&](const Board& rows, std::int64_t top) {
    std::ranges::copy(draw_board(rows, block, palette).pixels,
                      picture.row((top - region.y) / block));
  });
  return picture;
}

}  // namespace golad
