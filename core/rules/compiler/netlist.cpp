#include "core/rules/compiler/netlist.h"

#include <algorithm>

namespace golad::compiler {
namespace {

constexpr std::array kSlots{kFirst, kSecond, kThird};

bool depends_on(GateTable table, int slot) {
  return (table & kSlots[slot]) >> (4 >> slot) != (table & ~kSlots[slot]);
}

/// The same function as a gate whose inputs differ, are in order, and are not inverted.
Gate in_order(GateTable table, const std::array<Signal, 3>& signals) {
  Gate gate;
  for (std::size_t at = 0; at < signals.size(); ++at) {
    if (std::ranges::count(gate.inputs, signals[at].node) == 0) gate.inputs[at] = signals[at].node;
  }
  std::ranges::sort(gate.inputs, std::greater());
  const auto table_of = [&](Signal signal) -> GateTable {
    const auto slot = std::ranges::find(gate.inputs, signal.node) - gate.inputs.begin();
    return (signal.node == 0 ? 0 : kSlots[slot]) ^ (signal.is_inverted ? 0xff : 0);
  };
  gate.table = apply(table, table_of(signals[0]), table_of(signals[1]), table_of(signals[2]));
  return gate;
}

}  // namespace

Signals Netlist::inputs(int first, int count) {
  Signals signals(count);
  for (int at = 0; at < count; ++at) signals[at] = input(first + at);
  return signals;
}

Signal Netlist::add(GateTable table, Signal first, Signal second, Signal third) {
  Gate gate = in_order(table, {first, second, third});
  const auto if_it_matters = [&](int slot) {
    return Signal{depends_on(gate.table, slot) ? gate.inputs[slot] : 0};
  };
  gate = in_order(gate.table, {if_it_matters(0), if_it_matters(1), if_it_matters(2)});
  const bool is_inverted = (gate.table & 1) != 0;
  if (gate.inputs[1] == 0) return {gate.inputs[0], is_inverted};
  if (is_inverted) gate.table = ~gate.table;
  const auto known = std::find(nodes_.begin() + gate.inputs[0], nodes_.end(), gate);
  const auto node = static_cast<int>(known - nodes_.begin());
  if (known == nodes_.end()) nodes_.push_back(gate);
  return {node, is_inverted};
}

Signals Netlist::add(const Netlist& part, const Signals& inputs) {
  Signals signals(part.size());
  std::ranges::copy(inputs, signals.begin() + 1);
  const std::vector is_needed = part.needed();
  for (int node = part.first_gate(); node < part.size(); ++node) {
    const auto [a, b, c] = part[node].inputs;
    if (is_needed[node]) signals[node] = add(part[node].table, signals[a], signals[b], signals[c]);
  }
  Signals results = part.outputs;
  for (Signal& result : results) result = signals[result.node].inverted_if(result.is_inverted);
  return results;
}

std::vector<bool> Netlist::needed() const {
  std::vector<bool> is_needed(nodes_.size());
  for (const Signal output : outputs) is_needed[output.node] = true;
  for (int node = size() - 1; is_gate(node); --node) {
    if (!is_needed[node]) continue;
    for (const int input : nodes_[node].used_inputs()) is_needed[input] = true;
  }
  return is_needed;
}

Netlist Netlist::without_unneeded() const {
  Netlist lean(inputs_);
  lean.outputs = lean.add(*this, inputs(0, inputs_));
  return lean;
}

std::uint64_t Netlist::evaluate(std::uint64_t input_bits) const {
  std::vector<unsigned> values(nodes_.size());
  for (int node = 1; node < size(); ++node) {
    const auto [a, b, c] = nodes_[node].inputs;
    values[node] = is_gate(node)
                       ? nodes_[node].table >> (4 * values[a] + 2 * values[b] + values[c]) & 1
                       : input_bits >> (node - 1) & 1;
  }
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < outputs.size(); ++at)
    bits |= std::uint64_t{values[outputs[at].node] ^ (outputs[at].is_inverted ? 1U : 0U)} << at;
  return bits;
}

}  // namespace golad::compiler
