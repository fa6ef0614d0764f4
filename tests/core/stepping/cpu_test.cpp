#include "core/base/random.h"
#include "core/formats/built_in_patterns.h"
#include "core/rules/random_rule.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/cpu/targets.h"
#include "core/stepping/cpu/tile.h"
#include "core/stepping/stepper_trial.h"
#include "core/universe/long_run.h"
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
  if (GetParam() == HWY_AVX2 || GetParam() == HWY_NEON) {
    EXPECT_EQ(cpu::instruction_set(), hwy::TargetName(GetParam()));
  }
  for (const int threads : {1, 2, 5}) check_trials(*make_cpu_stepper(threads), threads, 120);
}

TEST_P(CpuTarget, JoinsTilesOnAnyNumberOfThreads) {
  for (const int threads : {1, 3}) check_large_boards(*make_cpu_stepper(threads), {2111, 1043}, 45);
}

// Widths are at and beside whole words and vectors, and heights at and beside whole strips.
TEST_P(CpuTarget, SingleGenerationsMatchTheReferenceAtEveryEdge) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const Size size{std::max<std::int64_t>(64 * random.between(0, 10) + random.between(-1, 1), 1),
                    std::max<std::int64_t>(32 * random.between(0, 2) + random.between(-2, 2), 1)};
    const int colors = 1 + trial % kMaxColors;
    const Automaton automaton{trial % 3 == 0 ? kLife : random_rule(random, colors),
                              static_cast<Edges>(random.between(0, 1))};
    const Kinds kinds{colors, automaton.rule.states};
    const Board start = trial % 8 < 4 ? make_soup(size, kinds, {0.4, random.bits()})
                                      : make_soup_with_gray(size, kinds, trial);
    ASSERT_EQ(describe_difference(stepped(*make_cpu_stepper(1), start, automaton, 1),
                                  stepped(start, automaton, 1)),
              std::nullopt)
        << size << ' ' << automaton.rule;
  }
}

TEST_P(CpuTarget, MatchesTheRecordedBoards) { check_recorded_boards(*make_cpu_stepper()); }

TEST(Cpu, MatchesTheReferenceWhereFourTilesMeet) {
  const Board start = make_soup({1030, 1001}, 2, {});
  const Automaton torus{kLife, Edges::Wrap};
  EXPECT_EQ(describe_difference(stepped(*make_cpu_stepper(), start, torus, 33),
                                stepped(start, torus, 33)),
            std::nullopt);
}

/// A few small things on an empty board, some of them across its edges.
Board scattered(Random& random, Size size, int colors) {
  Board board(size, colors);
  for (int thing = 0; thing < 5; ++thing) {
    const Rect place = intersection(board.bounds(), {random.between(-8, size.width - 4),
                                                     random.between(-8, size.height - 4), 12, 12});
    board.paste(place.corner(), make_soup(place.size(), colors, {0.4, random.bits()}));
  }
  for (const Point corner : {Point{0, 0}, {size.width - 3, size.height - 3}}) {
    board.paste(corner, board_of(corner.x == 0 ? "AAA/A../.A." : ".A./..A/AAA", 1));
  }
  return board;
}

TEST(Cpu, SkippingChangesNothingThroughEditsRulesAndPassesOfAnyLength) {
  double skipped = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    // Just past whole blocks, where a torus has a thin last one.
    const Size size{64 * random.between(1, 70) + random.between(0, 3),
                    32 * random.between(1, 20) + random.between(0, 3)};
    const int colors = static_cast<int>(random.between(1, 4));
    const Board start = scattered(random, size, colors);
    const std::array steppers{make_cpu_stepper(2), make_cpu_stepper(1, Skipping::Off)};
    for (const auto& stepper : steppers)
      stepper->load(Board(start), {kLife, static_cast<Edges>(seed % 2)});
    for (int move = 0; move < 24; ++move) {
      constexpr std::array kRules{kLife, kLife, Rule{counts({3, 6}), counts({2, 3})},
                                  Rule{counts({0, 1}), counts({8})}};
      const Automaton automaton{kRules[random.between(0, seed % 5 == 0 ? 3 : 2)],
                                static_cast<Edges>(random.between(0, 1))};
      const Point corner{random.between(0, size.width - 9), random.between(0, size.height - 9)};
      const Board patch =
          make_soup({9, 9}, colors, {0.4 * static_cast<double>(move % 2), random.bits()});
      const std::int64_t kind = random.between(0, 9);
      for (const auto& stepper : steppers) {
        if (kind == 0) stepper->set_automaton(automaton);
        if (kind == 1 || kind == 2) stepper->write(corner, patch);
        stepper->advance(kind < 7 ? 60 : kind - 6);
      }
      const Board expected = steppers[1]->read(start.bounds());
      ASSERT_EQ(describe_difference(steppers[0]->read(start.bounds()), expected), std::nullopt)
          << seed << ' ' << move;
      ASSERT_EQ(steppers[0]->population(), count_population(expected));
      const Rect known = steppers[0]->live_hull().value();
      ASSERT_EQ(hull(known, expected.live_bounds()), known);
    }
    skipped += steppers[0]->skipped_updates();
    EXPECT_EQ(steppers[1]->skipped_updates(), 0);
  }
  EXPECT_GT(skipped, 0);
}

TEST(Cpu, SingleGenerationsOfASparseBoardComeToTheSameAsLongPasses) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    const Board start = scattered(random, {3000 + random.between(0, 64), 1500}, 2);
    const Automaton automaton{kLife, static_cast<Edges>(seed % 2)};
    const std::unique_ptr stepper = cpu_loader(2)(Board(start), automaton);
    for (int generation = 0; generation < 64; ++generation) stepper->advance(1);
    EXPECT_GT(stepper->skipped_updates(), 0);
    EXPECT_EQ(describe_difference(stepper->unload(), stepped_on_cpu(start, automaton, 64)),
              std::nullopt);
  }
}

TEST(Cpu, OfAGunOnAHugeBoardOnlyTheHeadOfItsStreamIsStepped) {
  constexpr Size kSize{16384, 16384};
  OpenedPattern world = open_pattern(built_in_pattern("glider-gun").open(), {kSize, {}, {}, {}});
  Universe universe(std::move(world));
  const RunResult run = run_in_slices(universe, 9000, [](std::uint64_t) { return 9000; });
  EXPECT_EQ(universe.population().total(), 36 + 300 * 5);
  EXPECT_LT(kSize.cells() - run.skipped_updates / 9000, 300 * 300);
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
  const OpenedPattern world = open_pattern(built_in_pattern(pattern).open(), options);
  return count_population(
             stepped(*make_cpu_stepper(), world.board(), world.automaton(), generations))
      .total()
      .number();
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
  Universe universe({start, {}});
  const RunResult run = run_in_slices(universe, 1000, [](std::uint64_t done) { return 75 - done; });
  EXPECT_EQ(run.generations, 75);
  EXPECT_EQ(universe.read(start.bounds()), stepped(start, {}, 75));
}

TEST(LongRun, ClearanceIsToTheNearestEdge) {
  for (const auto& [cell, expected] :
       {std::pair{Point{3, 20}, 3}, {{30, 0}, 0}, {{57, 20}, 2}, {{30, 35}, 4}, {{30, 20}, 8}}) {
    Board board({60, 40}, 1);
    board.set(cell, Cell::Red);
    EXPECT_EQ(clearance(Pattern(board, {}), 8), expected) << cell;
  }
}

}  // namespace
}  // namespace golad
