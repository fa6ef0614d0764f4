#pragma once

#include "core/rules/compiler/netlist.h"

namespace golad::compiler {

/// A netlist for an interpreter, whose nodes take turns in a few slots. Slot 0 is always false.
struct Tape {
  explicit Tape(const Netlist& netlist);

  /// A gate, with slots for its inputs and its result.
  struct Step {
    std::uint16_t first;
    std::uint16_t second;
    std::uint16_t third;
    std::uint16_t result;
    GateTable table;
  };

  int slots = 1;
  /// The slot of each, or 0 if nothing reads it.
  std::vector<int> inputs;
  std::vector<Step> steps;
  /// With slots for nodes.
  Signals outputs;
};

}  // namespace golad::compiler
