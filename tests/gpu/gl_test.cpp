#include "core/picture/picture.h"
#include "core/stepping/verify.h"
#include "gpu/device/device_stepper.h"
#include "gpu/gl/gl_device.h"
#include "gpu/gl/paint.h"
#include "tests/support/boards.h"
#include "tests/support/stepper_checks.h"

namespace golad::gl {
namespace {

class Gl : public testing::Test {
 protected:
  gpu::DeviceStepper stepper_with(const DeviceOptions& options) {
    return gpu::DeviceStepper(open_device(context, options));
  }

  // Not skipped if this throws: Mesa gives every machine one.
  std::shared_ptr<Context> context = open_headless_context();
  gpu::DeviceStepper stepper = stepper_with({});
};

TEST_F(Gl, MatchesTheReference) { check_trials(stepper, 1, 24); }

TEST_F(Gl, MatchesTheReferenceWithThreeInputGates) {
  auto with_gates = stepper_with({{}, {}, true, {}});
  check_trials(with_gates, 2, 8);
}

TEST_F(Gl, RunsTheShadersThatRealGpusGet) {
  auto fully_fused = stepper_with({50'000, {}, true, 16});
  for (const int colors : {1, 2}) {
    const Board start = make_soup({6131, 150}, colors, {});
    for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
      EXPECT_EQ(describe_difference(stepped(fully_fused, start, {kLife, edges}, 16),
                                    stepped(start, {kLife, edges}, 16)),
                std::nullopt);
    }
  }
}

TEST_F(Gl, FollowsRuleChanges) { check_rule_changes(stepper); }
TEST_F(Gl, MatchesTheRecordedBoards) { check_recorded_boards(stepper); }

TEST_F(Gl, StepsABoardLargerThanOneBufferAndOneDispatch) {
  auto limited = stepper_with({100'000, 5, {}, {}});
  check_large_boards(limited, {6131, 247}, 19);
}

TEST_F(Gl, CopesWithBuffersOfAFewRows) {
  auto limited = stepper_with({2000, 3, {}, {}});
  check_trials(limited, 5, 14);
}

TEST_F(Gl, ARefusedBoardLosesNothing) {
  auto limited = stepper_with({1000, {}, {}, {}});
  limited.load(board_of("AB"), {});
  Board wide = make_soup({9000, 2}, 2, {});
  EXPECT_TRUE(mentions(complaint([&] { limited.load(std::move(wide), {}); }), "--backend cpu"));
  EXPECT_EQ(wide, make_soup({9000, 2}, 2, {}));
  EXPECT_EQ(text_of(limited.unload()), "AB");
}

TEST_F(Gl, PaintsWhatTheCpuDraws) {
  auto banded = stepper_with({20'000, {}, {}, {}});
  for (const int colors : {1, 2, 4}) {
    Board board = make_soup_with_gray({700, 500}, colors, 1);
    board.paste({0, 0}, make_soup({400, 300}, colors, {0.01, 1}));
    banded.load(Board(board), {});
    for (const std::int64_t block : {1, 2, 16, 64}) {
      const Rect region{128, 64, 572, 436};
      const Picture expected = draw_board(board.copy(region), block, kStandardPalette);
      std::optional texture = paint(banded, region, block, kStandardPalette);
      ASSERT_TRUE(texture);
      const std::lock_guard current(*context);
      std::vector<Color> pixels(expected.pixels.size());
      glBindTexture(GL_TEXTURE_2D, texture->name());
      glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
      texture.reset();
      for (std::size_t at = 0; at < pixels.size(); ++at) {
        for (const auto part : {&Color::red, &Color::green, &Color::blue}) {
          ASSERT_NEAR(pixels[at].*part, expected.pixels[at].*part, 1) << block << ' ' << at;
        }
      }
    }
  }
}

}  // namespace
}  // namespace golad::gl
