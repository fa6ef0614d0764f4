#include "gpu/cuda/cuda_device.h"
#include "gpu/device/device_stepper.h"
#include "tests/gpu/host_cuda.h"
#include "tests/support/boards.h"
#include "tests/support/stepper_checks.h"

namespace golad::gpu {
namespace {

/// On the host as a small GPU, on the host as an H100, and on the real device if there is one.
class Cuda : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() != "Device") {
      stepper.emplace(open_host_cuda_device(GetParam() == "HostAsSmallGpu" ? 9 : 132 * 11));
      return;
    }
    try {
      stepper.emplace(open_cuda_device());
    } catch (const Failure& failure) {
      GTEST_SKIP() << failure.what();
    }
  }

  std::optional<DeviceStepper> stepper;
};

INSTANTIATE_TEST_SUITE_P(On, Cuda, testing::Values("HostAsSmallGpu", "HostAsLargeGpu", "Device"),
                         [](const auto& test) { return test.param; });

TEST_P(Cuda, MatchesTheReference) {
  for (const int seed : {1, 2, 5}) check_trials(*stepper, seed, 120);
}

TEST_P(Cuda, JoinsStrips) { check_large_boards(*stepper, {6131, 147}, 19); }
TEST_P(Cuda, FollowsRuleChanges) { check_rule_changes(*stepper); }
TEST_P(Cuda, MatchesTheRecordedBoards) { check_recorded_boards(*stepper); }

TEST_P(Cuda, JoinsATorusAtEveryPlaceInAStrip) {
  for (const int colors : {1, 2}) {
    const std::int64_t strip = 32 * (std::int64_t{kLanes} * shape_for_colors(colors).words - 1);
    for (std::int64_t width = 2 * strip - 70; width <= 2 * strip + 70; width += 5) {
      const Board start = make_soup({width, 3}, colors, {});
      const Automaton torus{kLife, Edges::Wrap};
      ASSERT_EQ(stepped(*stepper, start, torus, 9), stepped(start, torus, 9)) << width;
    }
  }
}

TEST(Launch, StripsCoverHugeBoardsWithLittleWaste) {
  for (const Size size : {Size{65536, 65536}, {1 << 19, 1 << 19}}) {
    Layout layout(Board({size.width, 1}, 2));
    layout.size = size;
    Pass pass = layout.band(0, size.height);
    const StripShape shape = shape_for_colors(2);
    const Index strips = cut_into_strips(pass, shape, 1584);
    EXPECT_GE(pass.strips_across * (kLanes * shape.words - 1) * 32, size.width);
    EXPECT_GE(strips / pass.strips_across * pass.strip_rows, size.height);
    const Size stepped{Index{32} * kLanes * shape.words,
                       pass.strip_rows + Index{2} * shape.generations};
    EXPECT_LT(static_cast<double>(strips) * stepped.cells(), 1.1 * size.cells());
    EXPECT_GT(layout.word_at({size.width - 1, size.height - 1}, 1), size.cells() / 16);
  }
}

}  // namespace
}  // namespace golad::gpu
