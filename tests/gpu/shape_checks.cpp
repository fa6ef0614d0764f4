#include "tests/gpu/shape_checks.h"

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

}  // namespace golad::gpu
