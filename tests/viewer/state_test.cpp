#include <future>

#include "tests/support/boards.h"
#include "tests/support/system.h"
#include "viewer/state/sandbox.h"

namespace golad::viewer {
namespace {

Camera camera_on(Size board) {
  Camera camera;
  camera.set_area({0, 50}, {800, 600});
  camera.set_board(board);
  camera.fit(Rect::of(board));
  return camera;
}

TEST(Camera, ZoomKeepsTheCellUnderThePointer) {
  Camera camera = camera_on({1000, 1000});
  const Vec pointer{301.4, 122.7};
  const Point cell = camera.cell_at(pointer);
  for (int notch = 0; notch < 40; ++notch) {
    camera.zoom_at(pointer, 1.25);
    EXPECT_EQ(camera.cell_at(pointer), cell);
  }
  EXPECT_EQ(camera.zoom(), Camera::kLargestCell);
}

TEST(Camera, AFittedBoardIsAllInViewAtNoMoreTexelsThanPixels) {
  for (const Size size : {Size{1, 1}, {10, 10}, {4000, 30}, {65536, 65536}}) {
    const View view = camera_on(size).view();
    EXPECT_EQ(view.region, Rect::of(size));
    EXPECT_LE(size.width / view.block, 800);
  }
}

TEST(Camera, TheBoardCannotBeDraggedOutOfSight) {
  Camera camera = camera_on({100, 100});
  camera.pan({1e9, -1e9});
  EXPECT_GT(camera.pixel_of({0, 100}).y, 50);
  EXPECT_LT(camera.pixel_of({0, 100}).x, 800);
}

class SandboxTest : public testing::Test {
 protected:
  SandboxTest() {
    sandbox.camera().set_area({}, {800, 600});
    sandbox.open(
        "soup",
        [this] {
          return World{start, {}};
        },
        true);
    settle();
  }

  void update_until(const std::function<bool()>& condition) {
    ASSERT_TRUE(eventually([&] {
      sandbox.update(kStandardPalette);
      return condition();
    }));
  }

  void settle() {
    update_until([&] { return sandbox.settled(); });
  }

  void expect_shown(const Board& board) {
    EXPECT_EQ(sandbox.board().population, count_population(board));
    EXPECT_EQ(sandbox.board().frame->picture.pixels, draw_board(board, 1, kStandardPalette).pixels);
  }

  const Board start = make_soup({90, 70}, 2, {});
  Sandbox sandbox{[](Board&& board, Automaton automaton) {
                    return start_engine({Backend::Cpu, 0, {}}, std::move(board), automaton);
                  },
                  [] {}};
};

TEST_F(SandboxTest, EveryStepCounts) {
  expect_shown(start);
  for (int press = 0; press < 5; ++press) sandbox.step(1);
  settle();
  EXPECT_EQ(sandbox.board().generation, 5);
  expect_shown(stepped(start, {}, 5));
}

TEST_F(SandboxTest, PausingShowsTheGenerationThatItNames) {
  sandbox.set_speed_level(Sandbox::kFullSpeed - 1);
  sandbox.set_running(true);
  update_until([&] { return sandbox.board().generation > 20; });
  sandbox.set_running(false);
  settle();
  expect_shown(stepped(start, {}, sandbox.board().generation));
}

TEST_F(SandboxTest, NothingWaitsForTheSimulation) {
  std::promise<void> release;
  sandbox.open(
      "slow",
      [&] {
        release.get_future().wait();
        return World{Board({5, 5}, 1), {}};
      },
      false);
  sandbox.step(1);
  sandbox.update(kStandardPalette);
  EXPECT_EQ(sandbox.board().title, "soup");
  release.set_value();
  settle();
  EXPECT_EQ(sandbox.board().title, "slow");
}

TEST_F(SandboxTest, ABadPatternLeavesTheBoardAndSaysWhy) {
  sandbox.open(
      "bad", [] { return open_text("3z!"); }, false);
  settle();
  EXPECT_TRUE(mentions(
      complaint([&] { std::rethrow_exception(sandbox.simulation().take_error()); }), "unexpected"));
  expect_shown(start);
}

TEST_F(SandboxTest, APatternOpensPausedAndCloseUp) {
  sandbox.set_running(true);
  sandbox.open_pattern(built_in_pattern("glider-gun"));
  settle();
  EXPECT_FALSE(sandbox.running());
  EXPECT_EQ(sandbox.board().population.total(), 36);
  EXPECT_GT(sandbox.camera().zoom(), 8);
}

}  // namespace
}  // namespace golad::viewer
