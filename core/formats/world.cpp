#include "core/formats/world.h"

#include "core/universe/dense/dense_universe.h"
#include "core/universe/either_universe.h"

namespace golad {

std::unique_ptr<Universe> make_dense_universe(World world, const LoadStepper& load) {
  return make_dense_universe(std::move(world.board), world.automaton, load,
                             Generation(world.generation), std::move(world.notes));
}

std::unique_ptr<Universe> make_universe(World world, const Engines& engines) {
  if (!world.plane) return make_dense_universe(std::move(world), engines.board);
  return make_universe(
      TreePattern(*world.plane, world.automaton.rule, Generation(world.generation), world.notes),
      engines);
}

}  // namespace golad
