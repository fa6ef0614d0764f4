#include "core/universe/hashlife/leap.h"

#include <atomic>

#include "core/base/random.h"
#include "core/board/soup.h"
#include "core/stepping/cpu/tile.h"
#include "core/stepping/random_table.h"
#include "core/stepping/stepper_trial.h"
#include "core/universe/hashlife/state_tree.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

using hashlife::LeapLimits;

constexpr int kLogLeap = 6;
constexpr std::int64_t kLeapGenerations = 1 << kLogLeap;

/// Large enough for a leap to call other threads. It has a soup twice, at places that lie alike
/// in the tree, so that threads also need the same squares at the same time.
Board twin_soups(int colors, std::uint64_t seed) {
  const Board soup = make_soup({1024, 512}, colors, {0.3, seed});
  Board both({1024, 1024 + 256}, colors);
  both.paste({}, soup);
  both.paste({0, 512}, soup);
  both.paste({0, 1024}, make_soup({1024, 256}, colors, {0.3, ~seed}));
  return both;
}

struct LifeLeap {
  Tree cells;
  /// How many calls ended before the leap did.
  int breaks = 0;
};

LifeLeap leap_under_life(const Board& start, double most_bytes, const LeapLimits& limits) {
  const cpu::Kernel kernel = cpu::make_kernel(program_for(kLife, start.colors(), false),
                                              cpu::word_bytes(), compiler::Effort::Quick);
  const Tree cells = Tree(start.kinds(), most_bytes).like(start, {});
  for (int breaks = 0;; ++breaks) {
    if (const std::optional later = hashlife::leap(cells, kernel, {kLogLeap}, limits))
      return {*later, breaks};
  }
}

TEST(HashLifeThreads, GiveTheCellsOfOneThreadAndOfTheReferenceStepper) {
  for (const int colors : {1, 2}) {
    const Board start = twin_soups(colors, colors);
    const Tree alone = leap_under_life(start, 1e9, {}).cells;
    for (const int threads : {2, 5})
      EXPECT_EQ(leap_under_life(start, 1e9, {.threads = threads}).cells.checksum(),
                alone.checksum());

    Random random(colors);
    const Rect around{random.between(0, 800), random.between(0, 1000), 200, 200};
    const Rect within = around.grown(-kLeapGenerations);
    const Board expected = stepped(start.copy(around), {kLife}, kLeapGenerations);
    EXPECT_EQ(alone.read(within), expected.copy(within.moved(Point{} - around.corner())));
  }
}

TEST(HashLifeThreads, GetOnWithNoMemoryToSpareAndWithNoTime) {
  const Board start = twin_soups(1, 3);
  const std::uint64_t expected = leap_under_life(start, 1e9, {}).cells.checksum();
  for (const double seconds : {0.0, 0.003, HUGE_VAL})
    EXPECT_EQ(leap_under_life(start, 1, {seconds, 3}).cells.checksum(), expected) << seconds;
  EXPECT_GT(leap_under_life(start, 1, {0, 3}).breaks, 0);
}

TEST(HashLifeThreads, GoOnAfterBeingInterruptedMidway) {
  const Board start = make_soup({2560, 2560}, 1, {0.3, 4});
  std::atomic<int> looks = 0;
  const WorkContext stopping = WorkContext().stopped_when([&] { return ++looks <= 3; });
  const LifeLeap interrupted = leap_under_life(start, 1, {HUGE_VAL, 3, stopping});
  EXPECT_GT(interrupted.breaks, 0);
  EXPECT_EQ(interrupted.cells.checksum(), leap_under_life(start, 1e9, {}).cells.checksum());
}

TEST(HashLifeThreads, MatchTheReferenceStepperUnderRuleTables) {
  constexpr int kLogStep = 3;
  for (std::uint64_t trial = 0; trial < 4; ++trial) {
    Random random(10, trial);
    const Rule rule = random_table_rule(random);
    Board start({340, 340}, rule.kinds(1));
    start.paste({10, 10}, make_soup_with_gray({320, 320}, rule.kinds(1), trial));
    const Tree cells = Tree(start.kinds()).like(start, {});
    hashlife::StateTree states(*rule.table, trial % 2 == 0 ? 1 : 1e9);
    states.take(cells);
    ASSERT_TRUE(states.leap(kLogStep, {.threads = 3}));
    EXPECT_EQ(describe_difference(states.cells_in(cells).read(start.bounds()),
                                  stepped(start, {rule}, 1 << kLogStep)),
              std::nullopt)
        << trial;
  }
}

}  // namespace
}  // namespace golad
