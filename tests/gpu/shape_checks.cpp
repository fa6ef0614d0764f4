#include "tests/gpu/shape_checks.h"

#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/stepper_trial.h"
#include "tests/support/boards.h"

namespace golad::gpu {

ChooseMethod always(Plan plan) {
  return [plan](Device& device, DeviceBoard&, Automaton, const Program& program) {
    return PlannedKernel{device.recipe_for(program, 1), plan};
  };
}

void check_shape(Stepper& stepper, StripShape shape, Rule rule, int colors, bool has_gray) {
  const Size size{std::int64_t{2} * 32 * kLanes * shape.words + 19, 57};
  const Board start =
      has_gray ? make_soup_with_gray(size, {colors, rule.states}, 3) : make_soup(size, colors, {});
  for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
    const int generations = 2 * shape.generations;
    EXPECT_EQ(describe_difference(stepped(stepper, start, {rule, edges}, generations),
                                  stepped(start, {rule, edges}, generations)),
              std::nullopt)
        << rule << ", " << colors << " colors, " << to_string(edges) << ", " << stepper.tuning();
  }
}

void check_skipping(std::unique_ptr<Device> device) {
  DeviceStepper stepper(std::move(device),
                        [](Device& on, DeviceBoard& board, Automaton, const Program& program) {
                          const Recipe recipe = on.recipe_for(program, 1);
                          return PlannedKernel{recipe, {board.shapes(recipe).front()}, true};
                        });
  const auto cpu = make_cpu_stepper(1);
  const auto on_both = [&](const std::function<void(Stepper&)>& job) {
    job(stepper);
    job(*cpu);
    EXPECT_EQ(describe_difference(stepper.read(Rect::of(cpu->size())), *cpu->resident()),
              std::nullopt);
  };
  constexpr Size kSize{12'301, 1'029};
  for (const Edges edges : {Edges::Wrap, Edges::Dead}) {
    Board start(kSize, 2);
    start.paste({kSize.width - 9, kSize.height - 9}, board_of(".A./..A/AAA"));
    start.paste({9, 20}, board_of("BBB/B../.B."));
    start.paste({5000, 511}, board_of("A/B/A"));
    on_both([&](Stepper& one) { one.load(Board(start), {kLife, edges}); });
    const double skipped = stepper.skipped_updates();
    on_both([](Stepper& one) { one.advance(160); });
    EXPECT_GT(stepper.skipped_updates() - skipped, kSize.cells() * 160 / 2);
    for (const std::int64_t x : {1000, 1950, 4000})
      on_both([&](Stepper& one) {
        one.write({x, 250}, make_soup({90, 12}, 2, {}));
        one.advance(33);
      });
    on_both([&](Stepper& one) {
      one.set_automaton({kLife, Edges::Wrap});
      one.advance(48);
    });
  }
}

}  // namespace golad::gpu
