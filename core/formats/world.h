#pragma once

#include <cstdint>

#include "core/stepping/stepper.h"
#include "core/universe/pattern.h"

namespace golad {

class Universe;
struct Engines;

/// A pattern file as it is opened: a board, what steps it, and how far it has come.
struct World {
  Board board;
  Automaton automaton;
  std::uint64_t generation = 0;
  /// The pattern was meant for the infinite plane, and the board's size is only a guess at how much
  /// of that it needs.
  bool stands_for_plane = false;
  Notes notes = {};
  /// What the user should know of how the file was read. Each is a line that names the file.
  std::vector<std::string> warnings = {};
  /// The cells, in place of `board`, if the automaton has no edges.
  std::optional<Tree> plane = {};

  [[nodiscard]] Kinds kinds() const { return plane ? plane->kinds() : board.kinds(); }
  [[nodiscard]] int colors() const { return kinds().colors; }
};

/// Of a world with a board, which it must not outlive.
inline BoardPattern pattern_of(const World& world) {
  return {world.board, world.automaton, Generation(world.generation), world.notes};
}

/// Takes the world's board.
[[nodiscard]] std::unique_ptr<Universe> make_dense_universe(World world, const LoadStepper& load);
/// Its board or its plane.
[[nodiscard]] std::unique_ptr<Universe> make_universe(World world, const Engines& engines);

}  // namespace golad
