#include "core/rules/compiler/truth.h"

#include <algorithm>

#include "core/platform/popcount.h"

namespace golad::compiler {
namespace {

GOLAD_FAST_POPCOUNT void apply_to_all(GateTable table, std::array<const std::uint64_t*, 3> inputs,
                                      std::uint64_t* __restrict output, std::size_t words) {
  for (std::size_t at = 0; at < words; ++at)
    output[at] = apply(table, inputs[0][at], inputs[1][at], inputs[2][at]);
}

}  // namespace

Truth truth_of_input(std::span<const std::uint64_t> cases, int input) {
  Truth truth((cases.size() + 63) / 64);
  for (std::size_t at = 0; at < 64 * truth.size(); ++at)
    truth[at / 64] |= (cases[at < cases.size() ? at : at % cases.size()] >> input & 1) << at % 64;
  return truth;
}

Simulation::Simulation(int inputs, std::span<const std::uint64_t> cases)
    : words_((cases.size() + 63) / 64), bits_((1 + inputs) * words_) {
  for (int input = 0; input < inputs; ++input)
    std::ranges::copy(truth_of_input(cases, input), &bits_[Netlist::input(input).node * words_]);
}

Truth Simulation::of(Signal signal) const {
  Truth truth((*this)[signal.node].begin(), (*this)[signal.node].end());
  for (std::uint64_t& word : truth) word = signal.is_inverted ? ~word : word;
  return truth;
}

Truth Simulation::of_new(const Gate& gate) const {
  Truth truth(words_);
  const auto [a, b, c] = gate.inputs;
  apply_to_all(gate.table, {&bits_[a * words_], &bits_[b * words_], &bits_[c * words_]},
               truth.data(), words_);
  return truth;
}

void Simulation::run(const Netlist& netlist, int first) {
  bits_.resize(netlist.size() * words_);
  for (int node = first; node < netlist.size(); ++node) {
    const auto [a, b, c] = netlist[node].inputs;
    apply_to_all(netlist[node].table, {&bits_[a * words_], &bits_[b * words_], &bits_[c * words_]},
                 &bits_[node * words_], words_);
  }
}

Demand Simulation::demand_on(const Netlist& netlist, int gate, std::vector<bool>& depends) {
  flipped_.resize(bits_.size());
  depends.assign(netlist.size(), false);
  depends[gate] = true;
  std::ranges::copy(of({gate, true}), &flipped_[gate * words_]);
  const auto if_flipped = [&](int node) {
    return &(depends[node] ? flipped_ : bits_)[node * words_];
  };
  for (int node = gate + 1; node < netlist.size(); ++node) {
    const auto [a, b, c] = netlist[node].inputs;
    if (!depends[a] && !depends[b] && !depends[c]) continue;
    depends[node] = true;
    apply_to_all(netlist[node].table, {if_flipped(a), if_flipped(b), if_flipped(c)},
                 if_flipped(node), words_);
  }
  Demand demand{Truth(words_), Truth(words_)};
  const TruthView value = (*this)[gate];
  for (const Signal output : netlist.outputs) {
    const TruthView before = (*this)[output.node];
    const std::uint64_t* after = if_flipped(output.node);
    for (std::size_t at = 0; at < words_; ++at) {
      demand.on[at] |= (before[at] ^ after[at]) & value[at];
      demand.off[at] |= (before[at] ^ after[at]) & ~value[at];
    }
  }
  return demand;
}

}  // namespace golad::compiler
