// Covers a netlist with gates of three inputs, by area flow, as for an FPGA.

#include <algorithm>

#include "core/rules/compiler/netlist.h"

namespace golad::compiler {
namespace {

/// Up to three nodes, from which one gate can work out a later one.
using Cut = std::vector<int>;

/// `cuts` has those of the gate's inputs.
std::vector<Cut> cuts_of(const Gate& gate, const std::vector<std::vector<Cut>>& cuts) {
  std::vector<Cut> found{{}};
  for (const int input : gate.used_inputs()) {
    std::vector<Cut> wider;
    for (const Cut& so_far : found) {
      for (const Cut& more : cuts[input]) {
        Cut both;
        std::ranges::set_union(so_far, more, std::back_inserter(both));
        if (both.size() <= 3 && std::ranges::count(wider, both) == 0) wider.push_back(both);
      }
    }
    found = std::move(wider);
  }
  return found;
}

GateTable table_over(const Netlist& netlist, int node, const Cut& cut) {
  if (node == 0) return 0;
  if (const auto leaf = std::ranges::find(cut, node); leaf != cut.end())
    return std::array{kFirst, kSecond, kThird}[leaf - cut.begin()];
  const auto of = [&](int slot) { return table_over(netlist, netlist[node].inputs[slot], cut); };
  return apply(netlist[node].table, of(0), of(1), of(2));
}

}  // namespace

Netlist merged_into_threes(const Netlist& netlist) {
  std::vector<int> readers(netlist.size());
  for (int node = 0; node < netlist.size(); ++node) {
    for (const int input : netlist[node].used_inputs()) ++readers[input];
  }
  for (const Signal output : netlist.outputs) ++readers[output.node];

  Netlist merged(netlist.input_count());
  Signals signals(netlist.size());
  std::vector<std::vector<Cut>> cuts(netlist.size());
  // Each reader's share of the gates that a node takes.
  std::vector<double> shares(netlist.size());
  const auto cost_of = [&](const Cut& cut) {
    double cost = 1;
    for (const int leaf : cut) cost += shares[leaf];
    return cost;
  };
  for (int node = 1; node < netlist.size(); ++node) {
    signals[node] = {node};
    if (netlist.is_gate(node)) {
      cuts[node] = cuts_of(netlist[node], cuts);
      const Cut& best = *std::ranges::min_element(cuts[node], {}, cost_of);
      shares[node] = cost_of(best) / std::max(readers[node], 1);
      const auto leaf = [&](std::size_t at) { return signals[at < best.size() ? best[at] : 0]; };
      signals[node] = merged.add(table_over(netlist, node, best), leaf(0), leaf(1), leaf(2));
    }
    cuts[node].push_back({node});
  }
  for (const Signal output : netlist.outputs)
    merged.outputs.push_back(signals[output.node].inverted_if(output.is_inverted));
  return merged.without_unneeded();
}

}  // namespace golad::compiler
