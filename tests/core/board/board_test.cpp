#include "core/board/board.h"

#include <cmath>

#include "core/base/random.h"
#include "core/board/checksum.h"
#include "core/stepping/stepper_trial.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

TEST(Board, CopiesAndPastesAtAnyBitOffset) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Board before = make_soup_with_gray({200, 3}, 4, random.bits());
    const Rect region{random.between(0, 69), 1, random.between(1, 131), 2};
    const Board patch =
        make_soup_with_gray(region.size(), static_cast<int>(random.between(1, 4)), random.bits());
    Board board = before;
    board.paste(region.corner(), patch);
    ASSERT_EQ(board.copy(region), patch);
    Board expected = before;
    for (Point at; at.y < region.height; ++at.y) {
      for (at.x = 0; at.x < region.width; ++at.x) expected.set(region.corner() + at, patch.at(at));
    }
    ASSERT_EQ(board, expected);
  }
}

TEST(Board, CountsEachColor) {
  const Population population = count_population(board_of("ABBCCC/DDDD.E", 4));
  EXPECT_EQ(population[Cell::Red], 1);
  EXPECT_EQ(population[Cell::Blue], 2);
  EXPECT_EQ(population[Cell::Green], 3);
  EXPECT_EQ(population[Cell::Yellow], 4);
  EXPECT_EQ(population[Cell::Gray], 1);
  EXPECT_EQ(population.total(), 11);
}

TEST(Board, FindsItsLiveCells) {
  Board board({200, 9}, 2);
  EXPECT_TRUE(board.live_bounds().empty());
  board.set({63, 2}, Cell::Blue);
  board.set({130, 7}, Cell::Red);
  EXPECT_EQ(board.live_bounds(), (Rect{63, 2, 68, 6}));
}

TEST(Board, RefusesWhatMemoryCannotHold) {
  EXPECT_TRUE(mentions(complaint([] { return Board({1 << 30, 1 << 30}, 1); }), "too large"));
  EXPECT_TRUE(mentions(complaint([] { return Board({INT64_MAX, 2}, 4); }), "too large"));
  EXPECT_TRUE(mentions(complaint([] { return Board({0, 5}, 1); }), "at least 1x1"));
}

TEST(Checksum, DependsOnSizeAndCellsAlone) {
  EXPECT_EQ(checksum(board_of("A./.A", 1)), checksum(board_of("A./.A", 4)));
  for (const char* other : {"A./.B", ".A/A.", "A../.A.", "A./.A/..", "A./.C", "A./.E"}) {
    EXPECT_NE(checksum(board_of("A./.A")), checksum(board_of(other, 4))) << other;
  }
}

// Users compare checksums between releases and machines.
TEST(Checksum, OfASeededSoupNeverChanges) {
  EXPECT_EQ(checksum(make_soup({100, 70}, 2, {0.5, 1})), 0x93fada13eb6a2dab);
  EXPECT_EQ(checksum(make_soup({100, 70}, 3, {0.3, 9})), 0x43a932f142d91195);
}

TEST(Soup, HasTheDensityAskedForInEqualColors) {
  constexpr Size kSize{1000, 1000};
  for (const double density : {0.0, 0.001, 0.3, 0.5, 1.0}) {
    for (int colors = 1; colors <= kMaxColors; ++colors) {
      const Population population = count_population(make_soup(kSize, colors, {density, 3}));
      for (const Cell cell : kLiveCells) {
        const double expected = index_of(cell) <= colors ? kSize.cells() * density / colors : 0;
        EXPECT_NEAR(population[cell].roughly(), expected, 5 * std::sqrt(expected)) << density;
      }
    }
  }
}

}  // namespace
}  // namespace golad
