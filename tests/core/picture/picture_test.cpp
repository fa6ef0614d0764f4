#include "core/game/position.h"
#include "core/stepping/stepper_trial.h"
#include "core/universe/dense/pyramid.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

/// Cell by cell, as the manual puts it.
std::array<double, 3> plain_shade(const Board& board, Rect block, double cells) {
  const Color dead = kStandardPalette[0];
  std::array<double, 3> sum{};
  double live = 0;
  for (Point at{0, block.y}; at.y < block.bottom(); ++at.y) {
    for (at.x = block.x; at.x < block.right(); ++at.x) {
      const Color color = kStandardPalette[index_of(board.at(at))];
      live += board.at(at) == Cell::Dead ? 0 : 1;
      sum = {sum[0] + color.red - dead.red, sum[1] + color.green - dead.green,
             sum[2] + color.blue - dead.blue};
    }
  }
  const double weight =
      std::min(1.0, kFaintestBlock + (1 - kFaintestBlock) * live / cells / kBrightestDensity) /
      std::max(live, 1.0);
  return {dead.red + sum[0] * weight, dead.green + sum[1] * weight, dead.blue + sum[2] * weight};
}

void expect_plain(const Picture& picture, const Board& board, Rect region, std::int64_t block) {
  ASSERT_EQ(picture.size, (Size{ceil_div(region.width, block), ceil_div(region.height, block)}));
  for (Point at; at.y < picture.size.height; ++at.y) {
    for (at.x = 0; at.x < picture.size.width; ++at.x) {
      const Rect cells{region.x + at.x * block, region.y + at.y * block, block, block};
      const std::array expected =
          plain_shade(board, intersection(cells, region), cells.size().cells());
      const Color color = picture.at(at);
      ASSERT_NEAR(color.red, expected[0], 0.6) << at << " in blocks of " << block;
      ASSERT_NEAR(color.green, expected[1], 0.6);
      ASSERT_NEAR(color.blue, expected[2], 0.6);
    }
  }
}

TEST(Picture, AnyRegionAtAnyZoomShowsTheDensityAndMixBeneathIt) {
  for (int colors = 1; colors <= kMaxColors; ++colors) {
    Board board = make_soup({333, 141}, colors, {0.1});
    board.paste({70, 9}, make_soup_with_gray({100, 80}, colors, 1));
    const auto stepper = cpu_loader()(Board(board), {});
    for (std::int64_t block = 1; block <= 512; block *= 2) {
      for (const Rect region :
           {board.bounds(), Rect{64, 3, 128, 90}, Rect{5, 7, 201, 33}, Rect{64, 0, 35, 9}}) {
        expect_plain(draw_region(*stepper, region, block, kStandardPalette), board, region, block);
      }
    }
  }
}

TEST(Pyramid, ShowsWhatIsThereAfterEachChange) {
  Board board = make_soup({8300, 300}, 2, {0.05});
  const auto stepper = cpu_loader()(Board(board), {});
  Pyramid pyramid(board.size(), kStandardPalette);
  for (const Point corner : {Point{0, 0}, {4090, 250}, {8260, 260}}) {
    const Board patch = make_soup({40, 40}, 2, {0.9});
    board.paste(corner, patch);
    stepper->write(corner, patch);
    pyramid.note_change(patch.bounds().moved(corner));
    for (std::int64_t block = 8; block <= 512; block *= 2) {
      EXPECT_TRUE(pyramid.draw(*stepper, board.bounds(), block).pixels ==
                  draw_board(board, block, kStandardPalette).pixels)
          << block;
    }
  }
  const Rect region{4096, 128, 640, 172};
  expect_plain(pyramid.draw(*stepper, region, 64), board, region, 64);
}

}  // namespace
}  // namespace golad
