#include <hwy/targets.h>

#include "core/formats/library.h"
#include "core/stepping/cpu_stepper.h"
#include "core/stepping/cpu_tile.h"
#include "core/stepping/long_run.h"
#include "core/stepping/verify.h"
#include "tests/support/boards.h"
#include "tests/support/stepper_checks.h"

namespace golad {
namespace {

/// Runs once for each instruction set that this machine has.
class CpuTarget : public testing::TestWithParam<std::int64_t> {
 protected:
  void SetUp() override {
    hwy::SetSupportedTargetsForTest(GetParam());
    hwy::GetChosenTarget().Update(GetParam());
  }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

INSTANTIATE_TEST_SUITE_P(Each, CpuTarget, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& test) { return hwy::TargetName(test.param); });

TEST_P(CpuTarget, MatchesTheReference) {
  if (GetParam() == HWY_AVX2) {
    EXPECT_EQ(cpu::instruction_set(), "AVX2");
  }
  for (const int threads : {1, 2, 5}) check_trials(*make_cpu_stepper(threads), threads, 120);
}

TEST_P(CpuTarget, JoinsTilesOnAnyNumberOfThreads) {
  for (const int threads : {1, 3}) check_large_boards(*make_cpu_stepper(threads), {2111, 1043}, 45);
}

TEST_P(CpuTarget, MatchesTheRecordedBoards) { check_recorded_boards(*make_cpu_stepper()); }

TEST(Cpu, MatchesTheReferenceWhereFourTilesMeet) {
  const Board start = make_soup({1030, 1001}, 2, {});
  const Automaton torus{kLife, Edges::Wrap};
  EXPECT_EQ(describe_difference(stepped(*make_cpu_stepper(), start, torus, 33),
                                stepped(start, torus, 33)),
            std::nullopt);
}

TEST(Cpu, FollowsRuleChanges) { check_rule_changes(*make_cpu_stepper()); }

TEST(Cpu, StepsABoardOfMoreThanTwoToThe32Cells) {
  constexpr Size kSize{70'001, 62'000};
  const Board corner = board_of("...../.A.../..A../AAA../.....", 1);
  const Rect last = Rect::at({kSize.width - 5, kSize.height - 5}, corner.size());
  const auto stepper = make_cpu_stepper();
  stepper->load(Board(kSize, 1), {kLife, Edges::Wrap});
  stepper->write(last.corner(), corner);
  stepper->advance(20);
  EXPECT_EQ(stepper->read(corner.bounds()), corner);
  EXPECT_EQ(stepper->population().total(), 5);
}

std::uint64_t population_of(const char* pattern, Size size, std::uint64_t generations) {
  BoardOptions options;
  options.size = size;
  const World world = open_pattern(built_in_pattern(pattern).open(), options);
  return count_population(stepped(*make_cpu_stepper(), world.board, world.automaton, generations))
      .total();
}

TEST(Cpu, BuiltInPatternsLiveAsPublished) {
  EXPECT_EQ(population_of("r-pentomino", {640, 640}, 1103), 116);
  EXPECT_EQ(population_of("acorn", {2700, 2700}, 5206), 633);
  EXPECT_EQ(population_of("diehard", {64, 64}, 129), 2);
  EXPECT_EQ(population_of("diehard", {64, 64}, 130), 0);
  EXPECT_EQ(population_of("pulsar", {64, 64}, 300), 48);
  EXPECT_EQ(population_of("glider-gun", {256, 256}, 300), 36 + 10 * 5);
  EXPECT_EQ(population_of("replicator", {64, 64}, 12), 2 * 12);
}

TEST(LongRun, StopsWhenToldAndSaysHowFarItCame) {
  const Board start = make_soup({40, 40}, 2, {});
  const auto stepper = make_cpu_stepper();
  stepper->load(Board(start), {});
  const RunResult run = run_in_slices(*stepper, 1000, [](std::uint64_t done) { return 75 - done; });
  EXPECT_EQ(run.generations, 75);
  EXPECT_EQ(stepper->unload(), stepped(start, {}, 75));
}

TEST(LongRun, ClearanceIsToTheNearestEdge) {
  const auto stepper = make_cpu_stepper();
  for (const auto& [cell, expected] :
       {std::pair{Point{3, 20}, 3}, {{30, 0}, 0}, {{57, 20}, 2}, {{30, 35}, 4}, {{30, 20}, 8}}) {
    stepper->load(Board({60, 40}, 1), {});
    stepper->write(cell, board_of("A", 1));
    EXPECT_EQ(clearance(*stepper, {60, 40}, 8), expected) << cell;
  }
}

}  // namespace
}  // namespace golad
