#include <bit>
#include <numeric>

#include "core/rules/compiler/stages.h"

namespace golad::compiler {
namespace {

Demand within(Demand demand, const Truth& cases) {
  for (std::size_t at = 0; at < cases.size(); ++at) {
    demand.on[at] &= cases[at];
    demand.off[at] &= cases[at];
  }
  return demand;
}

/// What is left to do if the result is xored with `truth`.
Demand beyond(Demand demand, const Truth& truth) {
  for (std::size_t at = 0; at < truth.size(); ++at) {
    const std::uint64_t swapped = (demand.on[at] | demand.off[at]) & truth[at];
    demand.on[at] ^= swapped;
    demand.off[at] ^= swapped;
  }
  return demand;
}

/// The pairs of cases that have yet to be told apart.
std::int64_t difficulty(const Demand& demand) {
  const auto count = [](const Truth& cases) {
    std::int64_t sum = 0;
    for (const std::uint64_t word : cases) sum += std::popcount(word);
    return sum;
  };
  return count(demand.on) * count(demand.off);
}

/// Splits the cases by one node, again and again, until a single gate on what is there will do.
class Synthesis {
 public:
  Synthesis(Netlist& netlist, std::span<const std::uint64_t> cases, GateWidth width, Random& random)
      : netlist_(netlist), truths_(netlist.input_count(), cases), width_(width), random_(random) {
    truths_.run(netlist, netlist.first_gate());
  }

  Signal meet(const Demand& demand) {
    if (const auto found = single_gate_for(demand)) return *found;
    const Signal test = best_split(demand);
    const Signal if_false = meet(within(demand, truths_.of(test.inverted_if(true))));
    const Demand rest = within(demand, truths_.of(test));
    if (width_ == GateWidth::Three) {
      const Demand difference = beyond(rest, truths_.of(if_false));
      if (difficulty(difference) < difficulty(rest))
        return add(kFirst ^ (kSecond & kThird), if_false, test, meet(difference));
      return add((kSecond & kThird) | (~kSecond & kFirst), if_false, test, meet(rest));
    }
    const Signal difference = meet(beyond(rest, truths_.of(if_false)));
    return add(kFirst ^ kSecond, if_false, add(kFirst & kSecond, test, difference));
  }

 private:
  Signal add(GateTable table, Signal first, Signal second, Signal third = {}) {
    const int before = netlist_.size();
    const Signal signal = netlist_.add(table, first, second, third);
    truths_.run(netlist_, before);
    return signal;
  }

  std::optional<Signal> single_gate_for(const Demand& demand) {
    std::vector<int> pool(netlist_.size() - 1);
    std::iota(pool.begin(), pool.end(), 1);
    const std::vector found = find_gates(demand, truths_, pool, width_, 1, random_);
    if (found.empty()) return std::nullopt;
    const auto [a, b, c] = found[0].inputs;
    return add(found[0].table, {a}, {b}, {c});
  }

  /// Chance has a say, so that another try goes another way.
  Signal best_split(const Demand& demand) {
    Signal best;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    const std::int64_t whole = difficulty(demand);
    for (int node = 1; node < netlist_.size(); ++node) {
      const std::int64_t if_true = difficulty(within(demand, truths_.of({node})));
      const std::int64_t if_false = difficulty(within(demand, truths_.of({node, true})));
      const std::int64_t left = (if_true + if_false) * random_.between(16, 20);
      if (if_true + if_false == whole || left >= least) continue;
      least = left;
      best = {node, if_true < if_false};
    }
    return best;
  }

  Netlist& netlist_;
  Simulation truths_;
  GateWidth width_;
  Random& random_;
};

}  // namespace

Signal synthesize(Netlist& netlist, std::span<const std::uint64_t> cases, const Truth& wanted,
                  GateWidth width, Random& random) {
  Demand demand{wanted, wanted};
  for (std::uint64_t& word : demand.off) word = ~word;
  return Synthesis(netlist, cases, width, random).meet(demand);
}

}  // namespace golad::compiler
