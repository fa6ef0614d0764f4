#include "gpu/device/tuner.h"

#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/stepper_trial.h"
#include "gpu/device/plan_cache.h"
#include "gpu/device/self_check.h"
#include "tests/gpu/gated_device.h"
#include "tests/gpu/stand_in_driver.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad::gpu {
namespace {

/// A GPU on which the test says what each pass costs, and which ones go wrong.
class Tuning : public testing::Test {
 protected:
  DeviceStepper start(const std::string& driver = "1.0") {
    const auto allows = [this](const Passes& passes) {
      seen.push_back(passes);
      now += static_cast<double>(passes.count) * passes.plan.shape.generations * cost(passes.plan);
      return !is_wrong(passes);
    };
    return DeviceStepper(
        open_gated_device(allows, driver),
        make_tuner({make_cpu_stepper(1), [this](const std::string& text) { warnings += text; },
                    cache, [this] { return now; }}));
  }

  /// The plan with which a new process steps the large board.
  Plan plan_in_new_run(const std::string& driver = "1.0") {
    seen.clear();
    DeviceStepper stepper = start(driver);
    EXPECT_EQ(stepped(stepper, large, {}, 48), later);
    return seen.back().plan;
  }

  [[nodiscard]] std::ptrdiff_t rehearsals() const {
    return std::ranges::count(seen, true, &Passes::is_rehearsal);
  }

  TempFolder folder;
  std::string cache = folder / "new/plans";
  Board large = make_soup({1024, 1024}, 1, {});
  Board later = stepped(*make_cpu_stepper(1), large, {}, 48);
  double now = 0;
  std::function<double(Plan)> cost = [](Plan) { return 0.003; };
  std::function<bool(const Passes&)> is_wrong = [](const Passes&) { return false; };
  std::vector<Passes> seen;
  std::string warnings;
};

TEST_F(Tuning, FindsTheFastestPlanOnceForEachDriver) {
  const Plan best{kLifeOneColorShapes[1], 128};
  cost = [&](Plan plan) {
    return 0.003 + (plan.shape == best.shape ? 0 : 0.002) + (plan == best ? 0 : 0.001);
  };
  EXPECT_EQ(plan_in_new_run(), best);
  EXPECT_EQ(plan_in_new_run(), best);
  EXPECT_EQ(rehearsals(), 0);
  cost = [](Plan plan) { return plan == Plan{kLifeOneColorShapes[2]} ? 0.003 : 0.004; };
  EXPECT_EQ(plan_in_new_run("2.0"), Plan{kLifeOneColorShapes[2]});
  EXPECT_EQ(plan_in_new_run(), best);
}

TEST_F(Tuning, EndsInTimeOnASlowDevice) {
  for (const double seconds : {0.004, 0.01, 0.03, 0.06, 0.15}) {
    std::filesystem::remove(cache);
    cost = [=](Plan) { return seconds; };
    now = 0;
    start().load(Board(large), {});
    EXPECT_LT(now, kMostTuningSeconds) << seconds;
  }
}

TEST_F(Tuning, TimesNothingOnASmallBoard) {
  start().load(make_soup({500, 500}, 1, {}), {});
  EXPECT_EQ(rehearsals(), 0);
}

TEST_F(Tuning, PassesOverAWrongShapeAndSaysSoEvenIfItWasKept) {
  const StripShape fastest = kLifeOneColorShapes[2];
  cost = [&](Plan plan) { return plan.shape == fastest ? 0.003 : 0.004; };
  EXPECT_EQ(plan_in_new_run().shape, fastest);
  is_wrong = [&](const Passes& passes) { return passes.plan.shape == fastest; };
  EXPECT_NE(plan_in_new_run().shape, fastest);
  EXPECT_TRUE(mentions(warnings, "steps a test board wrongly"));
}

TEST_F(Tuning, ChecksEveryNewRuleColorCountAndCircuit) {
  const Rule high_life{counts({3, 6}), counts({2, 3})};
  const Board start_board = make_soup({40, 30}, 2, {});
  is_wrong = [&](const Passes& passes) {
    return passes.recipe.program == program_for(high_life, 2, true) ||
           passes.recipe.program == program_for(kLife, 4, true) ||
           passes.recipe.program == program_for(kLife, 2, true);
  };
  DeviceStepper stepper = start();
  stepper.load(Board(start_board), {});
  EXPECT_TRUE(mentions(complaint<Failure>([&] { stepper.set_automaton({high_life}); }),
                       "wrongly under B36/S23"));
  EXPECT_TRUE(mentions(complaint<Failure>([&] {
                         stepper.load(make_soup({9, 9}, 4, {}), {});
                       }),
                       "not used"));
  EXPECT_TRUE(mentions(complaint<Failure>([&] { stepper.write({}, board_of("E")); }), "not used"));
  stepper.advance(9);
  EXPECT_EQ(stepper.unload(), stepped(start_board, {}, 9));
}

TEST(SelfCheck, OfEveryShapeFindsTheOneThatIsWrong) {
  const auto judge = make_cpu_stepper(1);
  EXPECT_NO_THROW(check_every_shape(*cuda::open_on_stand_in(), *judge));
  const auto all_but_one = [](const Passes& passes) {
    return passes.recipe.program.circuit() != kernels::Circuit::AnyRuleFourColors ||
           passes.plan.shape != kFourColorShapes.back() || passes.edges != Edges::Wrap;
  };
  EXPECT_THROW(check_every_shape(*open_gated_device(all_but_one), *judge), Failure);
}

TEST_F(Tuning, TheSampleIsStillRead) {
  cache = GOLAD_SAMPLES "/gpu-plans-1.txt";
  EXPECT_EQ(plan_in_new_run(), (Plan{{2, 4, 128}, 64}));
}

TEST_F(Tuning, ADamagedCacheIsOnlyTunedAgain) {
  const std::string key = "GOLAD GPU plans 1\ncuda\tCUDA on the host\t1.0\tlife-1\t10\t";
  for (const std::string& text :
       {key + "2 4 128 6", key + "3 64 1 0\n", key + "2 4 128 -2\n", std::string("\xff\n\t\n")}) {
    cache = folder.write("damaged", text);
    plan_in_new_run();
    EXPECT_GT(rehearsals(), 0) << text;
  }
}

}  // namespace
}  // namespace golad::gpu
