#pragma once

#include <cstdint>

#include "core/formats/notes.h"
#include "core/stepping/stepper.h"

namespace golad {

/// What a pattern file holds: a board, what steps it, and how far it has come.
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
};

/// A world to be written a few rows at a time, wherever its cells are. It does not own them.
struct WorldView {
  WorldView(const Board& board, Automaton automaton, std::uint64_t generation = 0)
      : size(board.size()),
        colors(board.colors()),
        automaton(automaton),
        generation(generation),
        read([&board](Rect region) { return board.copy(region); }) {}
  WorldView(const World& world) : WorldView(world.board, world.automaton, world.generation) {
    notes = world.notes;
  }
  WorldView(Stepper& stepper, Size size, int colors, Automaton automaton, std::uint64_t generation)
      : size(size),
        colors(colors),
        automaton(automaton),
        generation(generation),
        read([&stepper](Rect region) { return stepper.read(region); }) {}

  Size size;
  int colors;
  Automaton automaton;
  std::uint64_t generation;
  std::function<Board(Rect)> read;
  Notes notes;
};

}  // namespace golad
