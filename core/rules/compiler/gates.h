#pragma once

#include <memory>

#include "core/rules/compiler/gate_search.h"
#include "core/rules/program.h"

namespace golad::compiler {

/// A circuit that was made for one program. It has the parts of those in kernels/rule/, which
/// docs/architecture.md explains, and all take and give planes in their order.
struct Gates {
  Netlist from_stored;
  Netlist to_stored;
  /// From the left, middle and right cell, the fields of a row. Some are just planes of those.
  Netlist sum_row;
  /// From the fields of the rows above, here and below, and from the cell itself.
  Netlist next_cells;
  /// The cell's own row may as well come last. Two cells above each other can then both take their
  /// two rows in the same order, and share the gates that read only those.
  bool shares_rows = false;

  [[nodiscard]] int planes() const { return to_stored.input_count(); }
  [[nodiscard]] int fields() const { return static_cast<int>(sum_row.outputs.size()); }
  /// For each word that is stepped.
  [[nodiscard]] double count() const;
  /// The inputs of `next_cells` whose gates are shared, a bit for each.
  [[nodiscard]] std::uint64_t shared_inputs() const;
  /// Adds the gates for one cell. `block` has the planes of the nine, in reading order.
  [[nodiscard]] Signals add_cell_to(Netlist& netlist, const Signals& block) const;
};

/// `Quick` takes a few milliseconds. `Thorough` takes up to a tenth of a second, and saves about
/// a third of the gates.
enum class Effort : std::uint8_t { Quick, Thorough };

/// The circuit of kernels/rule/ that a program of Life runs, as gates.
[[nodiscard]] Gates gates_of_life(const Program& program, GateWidth width);

/// The same gates for the same arguments, on every machine. The latest are kept, for any thread.
[[nodiscard]] std::shared_ptr<const Gates> gates_for(const Program& program, GateWidth width,
                                                     Effort effort);

}  // namespace golad::compiler
