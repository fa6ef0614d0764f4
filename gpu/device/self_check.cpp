#include "gpu/device/self_check.h"

#include "core/board/soup.h"
#include "core/stepping/stepper_trial.h"

namespace golad::gpu {

void check_device(Device& device, Stepper& judge, int colors, Automaton automaton,
                  const Recipe& recipe, StripShape shape) {
  // Three strips each way, so that one touches no edge, and a last word that is not full.
  constexpr int kStripRows = 20;
  const Size size{std::int64_t{2} * 32 * kLanes * shape.words + 43, 3 * kStripRows + 1};
  Board cells = recipe.program.coloring == Coloring::RedOrBlue
                    ? make_soup(size, colors, {})
                    : make_soup_with_gray(size, {colors, automaton.rule.states}, 1);
  judge.load(Board(cells), automaton);
  const std::unique_ptr board = device.allocate(BoardLayout(cells));
  board->upload({}, cells);
  for (const StripShape now : {shape, recipe.single_generation_shape()}) {
    board->step({recipe, automaton.edges, {now, kStripRows}});
    board->download({}, cells);
    judge.advance(now.generations);
    if (const auto difference = describe_difference(cells, judge.read(cells.bounds()))) {
      throw Failure(device.info().name + " steps a test board wrongly under " +
                    to_string(automaton.rule) + " (" + *difference + ")");
    }
  }
  if (board->count() != judge.population()) {
    throw Failure(device.info().name + " miscounts a test board");
  }
}

void check_every_shape(Device& device, Stepper& judge) {
  const auto check = [&](const Rule& rule, int colors, bool has_gray, double cells) {
    const Recipe recipe = device.recipe_for(program_for(rule, colors, has_gray), cells);
    const BoardLayout layout(Board({1, 1}, recipe.program.kinds()));
    for (const StripShape shape : device.allocate(layout)->shapes(recipe)) {
      for (const Edges edges : {Edges::Dead, Edges::Wrap})
        check_device(device, judge, colors, {rule, edges}, recipe, shape);
    }
  };
  // With B0, whatever leaks in from beyond a dead edge shows.
  constexpr Rule kOther{counts({0, 3, 6}), counts({2, 3})};
  for (const Rule& rule : {kLife, kOther}) {
    for (const auto& [colors, has_gray] : {std::pair{1, false}, {2, false}, {2, true}, {4, true}})
      check(rule, colors, has_gray, 1);
  }
  // It tells each side from the others, and has dying cells.
  Rule lopsided{
      kOther.birth.toggled(Arrangements::where([](Arrangement live) { return live == 3; }))};
  lopsided.states = 4;
  check(lopsided, 1, false, 1);
  check(lopsided, 1, false, kHugeBoardCells);
}

}  // namespace golad::gpu
