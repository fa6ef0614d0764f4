#include <set>

#include "gpu/cuda/cuda_device.h"
#include "gpu/device/catalog.h"
#include "gpu/device/device_stepper.h"
#include "tests/gpu/shape_checks.h"
#include "tests/gpu/stand_in_driver.h"
#include "tests/support/boards.h"
#include "tests/support/stepper_checks.h"

namespace golad::gpu {
namespace {

/// On the stand-in driver with a small card and with a large one, and on the real device if there
/// is one.
class Cuda : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    try {
      stepper.emplace(open());
    } catch (const Absent& absent) {
      GTEST_SKIP() << absent.what();
    }
  }

  static std::unique_ptr<Device> open() {
    if (GetParam() == "Device") return open_cuda_device();
    return cuda::open_on_stand_in(
        {.cards = {{.multiprocessors = GetParam() == "SmallStandIn" ? 1 : 132}}});
  }

  std::optional<DeviceStepper> stepper;
};

INSTANTIATE_TEST_SUITE_P(On, Cuda, testing::Values("SmallStandIn", "LargeStandIn", "Device"),
                         [](const auto& test) { return test.param; });

TEST_P(Cuda, MatchesTheReference) {
  // The stand-ins for a card are slow, so they share the trials out.
  if (GetParam() != "SmallStandIn") check_trials(*stepper, 1, 120);
  if (GetParam() != "LargeStandIn") check_trials(*stepper, 2, 120);
  if (GetParam() == "Device") check_trials(*stepper, 5, 120);
}

TEST_P(Cuda, JoinsStrips) { check_large_boards(*stepper, {6131, 147}, 19); }
TEST_P(Cuda, SkipsWhatHasSettled) { check_skipping(open()); }
TEST_P(Cuda, FollowsRuleChanges) { check_rule_changes(*stepper); }
TEST_P(Cuda, MatchesTheRecordedBoards) { check_recorded_boards(*stepper); }

TEST_P(Cuda, EveryShapeOfEveryCircuitMatchesTheReference) {
  std::set<kernels::Circuit> circuits;
  for (const auto& [rule, colors, has_gray] : kEveryCircuit) {
    const kernels::Circuit circuit = *program_for(rule, colors, has_gray).circuit();
    circuits.insert(circuit);
    for (const StripShape shape : shapes_of(circuit)) {
      DeviceStepper in_shape(open(), always({shape, 18}));
      check_shape(in_shape, shape, rule, colors, has_gray);
    }
  }
  EXPECT_EQ(circuits.size(), kernels::kCircuitCount);
}

TEST_P(Cuda, JoinsATorusAtEveryPlaceInAWordAndAStrip) {
  for (const int colors : {1, 2}) {
    for (const StripShape shape : Recipe{program_for(kLife, colors, false)}.shapes()) {
      DeviceStepper in_shape(open(), always({shape}));
      const std::int64_t strip = 32 * (std::int64_t{kLanes} * shape.words - 1);
      for (std::int64_t width = 1; width <= strip + 70; width += width < 170 ? 1 : 5) {
        if (width == 170) width = strip - 70;
        const int generations = shape.generations + 1;
        const Board start = make_soup({width, 7}, colors, {0.35, 1});
        const Automaton torus{kLife, Edges::Wrap};
        ASSERT_EQ(stepped(in_shape, start, torus, generations), stepped(start, torus, generations))
            << width << " wide, " << in_shape.tuning();
      }
    }
  }
}

TEST_P(Cuda, WrapsAndEndsNarrowBoardsUnderARuleThatKeepsThemAlive) {
  const Rule replicator{counts({1, 3, 5, 7}), counts({1, 3, 5, 7})};
  for (std::int64_t width = 1; width <= 100; ++width) {
    for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
      const Board start = make_soup({width, 1 + width % 11}, 1, {});
      ASSERT_EQ(stepped(*stepper, start, {replicator, edges}, 9),
                stepped(start, {replicator, edges}, 9))
          << width;
    }
  }
}

TEST(Launch, StripsCoverHugeBoardsWithLittleWaste) {
  for (const Size size : {Size{65536, 65536}, {1 << 19, 1 << 19}}) {
    BoardLayout layout(Board({size.width, 1}, 2));
    layout.size = size;
    PassGeometry pass = layout.band(0, size.height);
    const StripShape shape = kRedOrBlueShapes.front();
    const std::int64_t strips = cut_into_strips(pass, {shape}, 1584);
    EXPECT_GE(pass.strips_across * (kLanes * shape.words - 1) * 32, size.width);
    EXPECT_GE(strips / pass.strips_across * pass.strip_rows, size.height);
    const Size stepped{std::int64_t{32} * kLanes * shape.words,
                       pass.strip_rows + std::int64_t{2} * shape.generations};
    EXPECT_LT(static_cast<double>(strips) * stepped.cells(), 1.1 * size.cells());
    EXPECT_GT(layout.word_at({size.width - 1, size.height - 1}, 1), size.cells() / 16);
  }
}

}  // namespace
}  // namespace golad::gpu
