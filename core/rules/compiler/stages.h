#pragma once

#include "core/rules/compiler/gate_search.h"
#include "core/rules/compiler/gates.h"

// The stages by which `gates_for` makes its gates. A draft is a first version of them, as the rule
// source in kernels/rule/ gives it.

namespace golad::compiler {

/// The draft for one color and two states. It has gates that count the neighbors, and no output
/// yet.
[[nodiscard]] Gates draft_census(const Rule& rule);

/// The draft with the program's colors or dying states. `census` is the first draft, with who lives
/// for its output.
[[nodiscard]] Gates draft_with_census(const Program& program, const Gates& census, GateWidth width);

/// Adds gates to `netlist` until one has this truth, and gives that. It builds on all that is
/// there.
[[nodiscard]] Signal synthesize(Netlist& netlist, std::span<const std::uint64_t> cases,
                                const Truth& wanted, GateWidth width, Random& random);

/// What a netlist is to be made smaller for.
struct Shrinking {
  /// All that its inputs can be, with a bit for each.
  std::span<const std::uint64_t> cases;
  GateWidth width = GateWidth::Two;
  /// Gates that read only these inputs serve two cells, and so cost half.
  std::uint64_t shared_inputs = 0;
  /// The work to spend, roughly in nanoseconds. It is counted and not timed, so that the result is
  /// always the same.
  std::int64_t work = 0;
};

/// A netlist's cost, in halves of a gate.
[[nodiscard]] int cost_of(const Netlist& netlist, std::uint64_t shared_inputs);

/// The cheapest netlist with the same outputs that it meets on a random walk. Each step puts one or
/// two new gates in the place of one, which may leave others with no reader.
[[nodiscard]] Netlist shrunk(const Netlist& netlist, const Shrinking& task, Random& random);

}  // namespace golad::compiler
