#include "core/analysis/stepping/run.h"

#include "core/base/random.h"
#include "core/rules/random_rule.h"
#include "core/stepping/stepper_trial.h"
#include "tests/core/every_target.h"
#include "tests/support/boards.h"

namespace golad::analysis {
namespace {

void check_against_the_reference(int trials) {
  constexpr std::int64_t kRoom = 24;
  Random random(1);
  for (int trial = 0; trial < trials; ++trial) {
    const int colors = 1 + trial % kMaxColors;
    Rule rule = trial % 3 == 0 ? kLife : random_rule(random, colors);
    rule.birth = rule.birth.without(counts({0}, rule.neighborhood));
    const Kinds kinds{colors, rule.states};
    const Board soup =
        make_soup_with_gray({random.between(1, 70), random.between(1, 40)}, kinds, trial);
    const Size size = soup.bounds().grown(kRoom).size();
    Board board(size, kinds);
    board.paste({kRoom, kRoom}, soup);
    const Point corner{random.between(-100, 100), random.between(-100, 100)};
    const std::unique_ptr run =
        make_plane_run(Shape::of_plane(colors, rule), board.has(Cell::Gray) && colors > 1);
    run->load(moved(spots_of(board), corner));
    for (const int generations : {4, 1, 9, 2, 8}) {
      board = stepped(board, {rule}, generations);
      run->advance(generations);
      ASSERT_EQ(run->spots(), moved(spots_of(board), corner)) << rule << " in trial " << trial;
      ASSERT_EQ(run->count(), run->spots().size());
    }
  }
}

TEST(PlaneSpotStepper, StepsEveryFamilyAsTheReferenceDoesWithEveryInstructionSet) {
  on_every_target([] { check_against_the_reference(16); });
}

TEST(PlaneSpotStepper, KeepsAShipAndAshAsItDropsThePatchesBetween) {
  const Spots glider = spots_of(golad::board_of(".A./..A/AAA", 1));
  const Spots blinker{{{-9, 0}}, {{-8, 0}}, {{-7, 0}}};
  const auto both = [&](std::int64_t gone) {
    Spots all = moved(glider, {gone, gone});
    all.insert(all.end(), blinker.begin(), blinker.end());
    put_in_order(all);
    return all;
  };
  const std::unique_ptr run = make_plane_run(Shape::of_plane(1, kLife));
  run->load(both(0));
  run->advance(100'000);
  EXPECT_EQ(run->spots(), both(25'000));
}

TEST(Spots, ClustersAreThoseThatComparingEachPairFinds) {
  for (int seed = 0; seed < 30; ++seed) {
    const Spots spots = spots_of(make_soup({40, 30}, 1, {0.04, static_cast<std::uint64_t>(seed)}));
    const std::int64_t reach = 1 + seed % 4;
    const auto is_near = [&](const Spots& some, const Spots& others) {
      return std::ranges::any_of(some, [&](Spot a) {
        return std::ranges::any_of(others, [&](Spot b) {
          return std::max(std::abs(a.at.x - b.at.x), std::abs(a.at.y - b.at.y)) <= reach;
        });
      });
    };
    std::vector<Spots> expected;
    for (const Spot spot : spots) {
      Spots joined{spot};
      std::erase_if(expected, [&](const Spots& cluster) {
        if (!is_near(cluster, {spot})) return false;
        joined.insert(joined.end(), cluster.begin(), cluster.end());
        return true;
      });
      put_in_order(expected.emplace_back(joined));
    }
    EXPECT_TRUE(std::ranges::is_permutation(clusters_of(spots, reach), expected)) << seed;
  }
}

}  // namespace
}  // namespace golad::analysis
