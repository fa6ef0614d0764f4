#pragma once

#include <cstdint>

#include "core/board/board.h"
#include "core/stepping/rule.h"

namespace golad {

/// What a pattern file holds: a board, what steps it, and how far it has come.
struct World {
  Board board;
  Automaton automaton;
  std::uint64_t generation = 0;
  /// The pattern was meant for the infinite plane, and the board's size is only a guess at how much
  /// of that it needs.
  bool stands_for_plane = false;
};

}  // namespace golad
