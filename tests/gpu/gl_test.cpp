#include <utility>

#include "core/picture/picture.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/stepper_trial.h"
#include "gpu/device/device_stepper.h"
#include "gpu/gl/gl_device.h"
#include "tests/gpu/shape_checks.h"
#include "tests/support/boards.h"
#include "tests/support/stepper_checks.h"

namespace golad::gl {
namespace {

class Gl : public testing::Test {
 protected:
  gpu::DeviceStepper stepper_with(const DeviceOptions& options) {
    return gpu::DeviceStepper(open_device(context, options));
  }

  /// A new rule takes seconds to compile, and several times as long if generations are fused. What
  /// can go wrong in fusing depends on the board. So any rule is tried unfused, and Life fused.
  void check_trials_with(DeviceOptions options, std::uint64_t seed, int count) {
    auto fused = stepper_with(options);
    for (int number = 0, done = 0; done < count; ++number) {
      const StepperTrial trial(seed, number);
      if (!mentions(trial.description(), ", B3/S23, ")) continue;
      EXPECT_EQ(trial.run(fused), std::nullopt) << number << ": " << trial.description();
      ++done;
    }
    options.most_fused_generations = 1;
    auto unfused = stepper_with(options);
    check_trials(unfused, seed, count);
  }

  // Not skipped if this throws: Mesa gives every machine one.
  std::shared_ptr<Context> context = open_headless_context();
  gpu::DeviceStepper stepper = stepper_with({});
};

TEST_F(Gl, MatchesTheReference) { check_trials_with({}, 1, 24); }

TEST_F(Gl, MatchesTheReferenceWithThreeInputGates) {
  check_trials_with({{}, {}, compiler::GateWidth::Three, {}}, 2, 8);
}

/// In a shape that real GPUs get, and with buffers so small that the board takes two.
void check_fused(const gpu::BoardKind& kind, gpu::StripShape shape) {
  const std::int64_t buffer_bytes =
      std::int64_t{50} * 270 * shape.words * Kinds(kind.colors).planes();
  gpu::DeviceStepper in_shape(
      open_device(open_headless_context(), {buffer_bytes, {}, compiler::GateWidth::Three, 16}),
      gpu::always({shape, 18}));
  gpu::check_shape(in_shape, shape, kind.rule, kind.colors, kind.has_gray);
}

// A software renderer takes seconds to compile a shape. The CUDA tests run the same source in every
// shape of every circuit, so these take each circuit in one shape, and one circuit in each of its
// own.
class GlCircuit : public testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(Of, GlCircuit, testing::Range(0, kernels::kCircuitCount));

TEST_P(GlCircuit, MatchesTheReferenceInItsSmallestShape) {
  const gpu::BoardKind kind = gpu::kEveryCircuit[GetParam()];
  const std::vector shapes =
      open_device(open_headless_context(), {{}, {}, compiler::GateWidth::Three, 16})
          ->recipe_for(program_for(kind.rule, kind.colors, kind.has_gray), 1)
          .shapes();
  check_fused(kind, std::ranges::min(shapes, {}, [](gpu::StripShape shape) {
                return shape.words * shape.generations;
              }));
}

TEST(GlShapes, FromTheWidestToTheDeepestMatchTheReference) {
  for (const gpu::StripShape shape : gpu::kLifeOneColorShapes)
    check_fused({kLife, 1, false}, shape);
}

TEST(GlCompiled, ARuleThatTellsAboveFromBelowFusesGenerations) {
  const Rule rule = parse_rule("MAPFgFoF2gXgH5oF4B+gH4A6A/5").rule;
  const gpu::StripShape shape{1, 4, 255};
  gpu::DeviceStepper in_shape(
      open_device(open_headless_context(), {{}, {}, compiler::GateWidth::Three, 16}),
      gpu::always({shape, 18}));
  gpu::check_shape(in_shape, shape, rule, 1, true);
}

TEST_F(Gl, FollowsRuleChanges) { check_rule_changes(stepper); }
TEST_F(Gl, MatchesTheRecordedBoards) { check_recorded_boards(stepper); }

TEST_F(Gl, StepsABoardLargerThanOneBufferAndOneDispatch) {
  auto limited = stepper_with({100'000, 5, {}, {}});
  check_large_boards(limited, {6131, 247}, 19);
}

TEST_F(Gl, CopesWithBuffersOfAFewRows) { check_trials_with({2000, 3, {}, {}}, 5, 14); }

TEST_F(Gl, SkipsWhatHasSettledInEveryBand) {
  gpu::check_skipping(open_device(context, {1'000'000, {}, {}, {}}));
}

TEST_F(Gl, FollowsAFrontThatSpreadsAtTheSpeedOfLight) {
  auto banded = stepper_with({300'000, {}, {}, {}});
  Board board({2048, 2048}, 1);
  board.paste({1000, 70}, board_of("AA", 1));
  for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
    const Automaton seeds{life_like(0b100, 0), edges};
    EXPECT_EQ(describe_difference(stepped(banded, board, seeds, 300),
                                  stepped(*make_cpu_stepper(1), board, seeds, 300)),
              std::nullopt);
  }
  EXPECT_GT(banded.skipped_updates(), board.size().cells() * 200);
}

TEST_F(Gl, LooksForSettledStripsOfItsOwnAccordUnlessTold) {
  Board board({4096, 2048}, 1);
  board.paste({2000, 1000}, board_of(".A./..A/AAA", 1));
  stepper.load(Board(board), {});
  stepper.advance(64);
  EXPECT_GT(stepper.skipped_updates(), board.size().cells() * 32);

  const double skipped = stepper.skipped_updates();
  for (int generation = 0; generation < 9; ++generation) stepper.advance(1);
  EXPECT_GT(stepper.skipped_updates() - skipped, board.size().cells() * 6);

  gpu::DeviceStepper thorough(open_device(context), gpu::plan_by_size, Skipping::Off);
  EXPECT_EQ(stepped(thorough, board, {}, 73), stepper.unload());
  EXPECT_EQ(thorough.skipped_updates(), 0);
}

TEST_F(Gl, ARefusedBoardLosesNothing) {
  auto limited = stepper_with({1000, {}, {}, {}});
  limited.load(board_of("AB"), {});
  Board wide = make_soup({9000, 2}, 2, {});
  EXPECT_TRUE(mentions(complaint([&] { limited.load(std::move(wide), {}); }), "`backend=cpu`"));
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
      auto painting = banded.paint(region, block, kStandardPalette);
      ASSERT_TRUE(painting);
      const std::lock_guard current(*context);
      const std::vector pixels = std::exchange(painting, nullptr)->read_back().pixels;
      ASSERT_EQ(pixels.size(), expected.pixels.size());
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
