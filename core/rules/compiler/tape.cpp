#include "core/rules/compiler/tape.h"

namespace golad::compiler {

Tape::Tape(const Netlist& netlist) : outputs(netlist.outputs) {
  const std::vector is_needed = netlist.needed();
  std::vector<int> last_reader(netlist.size());
  for (int node = netlist.first_gate(); node < netlist.size(); ++node) {
    if (!is_needed[node]) continue;
    for (const int input : netlist[node].used_inputs()) last_reader[input] = node;
  }
  for (const Signal output : outputs) last_reader[output.node] = netlist.size();

  std::vector<std::uint16_t> slot_of(netlist.size());
  std::vector<int> free;
  for (int node = 1; node < netlist.size(); ++node) {
    if (!is_needed[node]) continue;
    for (const int input : netlist[node].used_inputs()) {
      if (last_reader[input] == node) free.push_back(slot_of[input]);
    }
    if (free.empty()) free.push_back(slots++);
    slot_of[node] = free.back();
    free.pop_back();
    if (!netlist.is_gate(node)) continue;
    const auto [a, b, c] = netlist[node].inputs;
    steps.push_back({slot_of[a], slot_of[b], slot_of[c], slot_of[node], netlist[node].table});
  }
  inputs.assign(slot_of.begin() + 1, slot_of.begin() + netlist.first_gate());
  for (Signal& output : outputs) output.node = slot_of[output.node];
}

}  // namespace golad::compiler
