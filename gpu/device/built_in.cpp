#include "gpu/device/built_in.h"

#include <algorithm>

namespace golad::gpu {

using namespace compiler;

TapeView tape_of(const Gates& gates, std::vector<Tape::Step>& steps) {
  TapeView tape;
  tape.planes = gates.from_stored.input_count();
  Netlist netlist(9 * tape.planes);
  Signals block;
  for (int cell = 0; cell < 9; ++cell) {
    const Signals stored = Netlist::inputs(cell * tape.planes, tape.planes);
    std::ranges::copy(netlist.add(gates.from_stored, stored), std::back_inserter(block));
  }
  netlist.outputs = netlist.add(gates.to_stored, gates.add_cell_to(netlist, block));
  const Tape whole(netlist);
  tape.slots = whole.slots;
  steps = whole.steps;
  tape.steps = steps.data();
  tape.step_count = static_cast<int>(whole.steps.size());
  std::ranges::copy(whole.inputs, tape.inputs);
  std::ranges::copy(whole.outputs, tape.outputs);
  return tape;
}

Recipe cuda_recipe_for(const Program& program, double cells, bool can_compile) {
  // Compiling takes about half a second. It doubles the speed of a circuit for any Life-like rule,
  // and gains far more on the interpreter.
  const double fewest_cells = program.circuit() ? 1 << 24 : 1 << 20;
  if (!program.is_life() && can_compile && cells >= fewest_cells)
    return {program, gates_for(program, GateWidth::Three, Effort::Thorough)};
  if (program.circuit()) return {program};
  return {program,
          gates_for(program, GateWidth::Three,
                    cells >= fewest_cells ? Effort::Thorough : Effort::Quick),
          true};
}

}  // namespace golad::gpu
