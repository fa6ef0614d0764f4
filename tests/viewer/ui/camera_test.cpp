#include "viewer/ui/state/camera.h"

#include <cmath>

#include "core/base/random.h"
#include "core/board/grid_of.h"
#include "core/rules/neighborhood.h"
#include "tests/support/boards.h"

namespace golad::viewer {
namespace {

Camera on_hexagons() {
  Camera camera;
  camera.set_hexagonal(true);
  camera.set_area({10, 20}, {800, 600});
  camera.set_board({0, 0, 30, 20});
  camera.fit({0, 0, 30, 20});
  return camera;
}

double distance(Vec a, Vec b) { return std::hypot(a.x - b.x, a.y - b.y); }

TEST(HexagonalCamera, TheCellsThatTouchAreTheNeighborsOfTheRule) {
  const Camera camera = on_hexagons();
  for_each_point({0, 0, 3, 3}, [&](Point at) {
    const bool is_neighbor =
        (block_of(all_of(Neighborhood::Hexagonal), false) >> (3 * at.y + at.x) & 1) != 0;
    const double apart = distance(camera.center_of(at), camera.center_of({1, 1})) / camera.zoom();
    EXPECT_EQ(std::abs(apart - 1) < 1e-9, is_neighbor) << at;
  });
}

TEST(HexagonalCamera, APixelIsInTheCellWithTheNearestCenter) {
  const Camera camera = on_hexagons();
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const Vec pixel = to_vec({random.between(10, 810), random.between(20, 620)});
    const Point cell = camera.cell_at(pixel);
    EXPECT_TRUE(camera.cells_in_sight().contains(cell));
    for_each_point(Rect::at(cell, {1, 1}).grown(1), [&](Point other) {
      EXPECT_LE(distance(camera.center_of(cell), pixel),
                distance(camera.center_of(other), pixel) + 1e-9);
    });
  }
}

TEST(HexagonalCamera, AFittedBoardIsAllInTheAreaAndZoomingKeepsTheCellUnderThePointer) {
  Camera camera = on_hexagons();
  EXPECT_GE(camera.pixel_of({0, 20}).x, 10);
  EXPECT_LE(camera.pixel_of({30, 0}).x, 810);
  const Vec pointer = camera.center_of({25, 4});
  camera.begin_glide(pointer, 3.3);
  camera.glide(1);
  EXPECT_EQ(camera.cell_at(pointer), (Point{25, 4}));
}

}  // namespace
}  // namespace golad::viewer
