#include "core/universe/pattern.h"

#include <gtest/gtest.h>

#include "core/board/checksum.h"
#include "core/board/soup.h"
#include "core/universe/long_run.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

TEST(Pattern, GivesUpItsBoardWithoutACopyUnlessItIsShared) {
  Pattern pattern(make_soup({70, 30}, 2, {}), {});
  const std::uint64_t* words = pattern.board().row(0, 0);
  EXPECT_NE(Pattern(pattern).take_board().row(0, 0), words);
  EXPECT_EQ(pattern.board(), make_soup({70, 30}, 2, {}));
  EXPECT_EQ(pattern.take_board().row(0, 0), words);
}

TEST(Pattern, EveryStoreGivesTheSameAnswers) {
  // Taller than one band.
  Board board({4000, 700}, 2);
  const Board soup = make_soup({90, 600}, 2, {});
  board.paste({130, 20}, soup);
  const Pattern on_board(board, {});
  const Universe universe(on_board);
  const Pattern packed = universe.keep();
  const Pattern on_plane(board, {kLife, Edges::None});
  constexpr Rect kRegion{100, 500, 64, 192};
  const Board inside = board.copy(kRegion);
  for (const CellStore* cells :
       {&on_board.cells(), &universe.cells(), &packed.cells(), &on_plane.cells()}) {
    EXPECT_EQ(cells->population(), count_population(board));
    EXPECT_EQ(cells->live_bounds(), board.live_bounds());
    EXPECT_EQ(cells->draw(kRegion, 8, kStandardPalette).pixels,
              draw_board(inside, 8, kStandardPalette).pixels);
    Board listed(board.size(), 2);
    cells->part(kRegion)->for_each_live([&](Point at, Cell cell) { listed.set(at, cell); });
    EXPECT_EQ(listed.copy(kRegion), inside);
    EXPECT_EQ(count_population(listed), count_population(inside));
    EXPECT_TRUE(cells->part({-9, -9, 5, 5})->live_bounds().empty());
  }
  EXPECT_EQ(packed.checksum(), checksum(board));
  EXPECT_EQ(packed.extent(3), board.bounds());
  EXPECT_EQ(on_plane.extent(3), board.live_bounds().grown(3));
  EXPECT_EQ(clearance(packed, 100), 20);
  EXPECT_EQ(clearance(on_plane, 100), 100);
}

}  // namespace
}  // namespace golad
