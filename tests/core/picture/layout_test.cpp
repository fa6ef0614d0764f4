#include <cmath>

#include "core/board/grid_of.h"
#include "core/formats/writers.h"
#include "core/picture/layout.h"
#include "core/rules/rule_text.h"
#include "core/rules/tables/table_reader.h"
#include "tests/core/film/decoding.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

/// The PNG and the GIF.
std::array<Picture, 2> saved_pictures_of(const Pattern& pattern, Rect region) {
  std::string png;
  write_png(pattern, [&](std::string_view bytes) { png += bytes; });
  Timeline timeline{Universe(pattern)};
  const std::string gif = gif_of(timeline, {{}, {}, region}, plain_film());
  return {decoded_picture(png), decoded_picture(gif)};
}

std::vector<Point> pixels_of_color(const Picture& picture, Color color) {
  std::vector<Point> pixels;
  for_each_point(Rect::of(picture.size), [&](Point at) {
    if (picture.at(at) == color) pixels.push_back(at);
  });
  return pixels;
}

Rect box_around(const std::vector<Point>& pixels) {
  Rect box;
  for (const Point at : pixels) box = hull(box, Rect::at(at, {1, 1}));
  return box;
}

TEST(SavedPictures, ShowHexagonsThatTouchTheirNeighbors) {
  for (const Edges edges : {Edges::Dead, Edges::None}) {
    const Pattern pattern(board_of("AB/.C", 3), {parse_rule_alone("B2/S34H"), edges});
    for (const Picture& picture : saved_pictures_of(pattern, {0, 0, 2, 2})) {
      std::vector<Point> centers;
      for (int color = 1; color <= 3; ++color) {
        const std::vector pixels = pixels_of_color(picture, kStandardPalette[color]);
        const Rect box = box_around(pixels);
        // A hexagon fills three quarters of its box, and stands on a tip.
        EXPECT_NEAR(static_cast<double>(pixels.size()) / box.size().cells(), 0.75, 0.06);
        EXPECT_GT(box.height, box.width);
        centers.push_back(box.center());
      }
      for (int at = 0; at < 3; ++at)
        EXPECT_NEAR(std::sqrt(squared_distance(centers[at], centers[(at + 1) % 3])), 32, 1.5);
      EXPECT_EQ(centers[0].y, centers[1].y);
      EXPECT_GT(centers[2].y, centers[0].y);
    }
  }
}

TEST(SavedPictures, OfTinyHexagonsLeanAndLoseNoCell) {
  const Automaton automaton{parse_rule_alone("R2,C2,S3-6,B3-4,NH")};
  for (std::int64_t y = 0; y < 40; ++y) {
    Board board({9, 40}, 1);
    board.set({4, y}, Cell::Red);
    const Picture picture =
        laid_out(draw_board(board, 1, kStandardPalette), 1, automaton, kStandardPalette);
    const Rect box = box_around(pixels_of_color(picture, kStandardPalette[1]));
    ASSERT_FALSE(box.empty()) << y;
    EXPECT_NEAR(box.x, 4 + (39 - y) / 2.0, 1);
    EXPECT_NEAR(box.y, 0.866 * y, 1);
  }
}

TEST(SavedPictures, HaveTheColorsOfAllStatesOfATable) {
  constexpr int kStates = 256;
  std::string table =
      "@RULE Shades\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n@COLORS\n";
  for (int state = 0; state < kStates; ++state)
    table += std::to_string(state) + ' ' + std::to_string(state) + " 200 9\n";
  const Rule rule = read_rule_table({"Shades.rule", table}, "Shades");
  Board board({16, 16}, rule.kinds(1));
  for (int state = 0; state < kStates; ++state)
    board.set({state % 16, state / 16}, cell_in_state(state, kStates));
  for (const Picture& picture : saved_pictures_of({board, {rule}}, board.bounds())) {
    ASSERT_EQ(picture.size, (Size{512, 512}));
    for (int state = 0; state < kStates; ++state)
      EXPECT_TRUE(picture.at({state % 16 * 32L, state / 16 * 32L}) ==
                  rule.table->legend.colors[state])
          << state;
  }
}

}  // namespace

}  // namespace golad
