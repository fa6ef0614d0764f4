#include "core/formats/world.h"

#include "core/universe/dense/dense_universe.h"

namespace golad {

std::unique_ptr<Universe> make_dense_universe(World world, const LoadStepper& load) {
  return make_dense_universe(std::move(world.board), world.automaton, load,
                             Generation(world.generation), std::move(world.notes));
}

}  // namespace golad
