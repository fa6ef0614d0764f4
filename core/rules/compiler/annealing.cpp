#include <algorithm>

#include "core/platform/system.h"
#include "core/rules/compiler/stages.h"

namespace golad::compiler {
namespace {

/// Looking for a gate of three inputs takes time by the cube of this.
constexpr std::size_t kMostInPool = 32;
constexpr std::size_t kProposalsAStep = 4;
constexpr std::int64_t kWorkToCopyAGate = 120;
/// The chance in a hundred, at the start, of taking a step that costs half a gate more.
constexpr int kChanceUphill = 15;

/// What takes a gate's place. With a helper, that is the first input of `gate`.
struct Replacement {
  int node = 0;
  LooseGate gate;
  std::optional<LooseGate> helper = {};
};

/// Copies what the outputs then need.
class Rewiring {
 public:
  Rewiring(const Netlist& from, const Replacement& change)
      : from_(from), change_(change), to_(from.input_count()), signals_(from.size(), kUnknown) {
    for (int node = 0; node < from.first_gate(); ++node) signals_[node] = {node};
  }

  Netlist result() && {
    for (const Signal output : from_.outputs)
      to_.outputs.push_back(copy(output.node).inverted_if(output.is_inverted));
    return std::move(to_);
  }

 private:
  static constexpr Signal kUnknown{-1};

  Signal copy(const Gate& gate, const std::optional<LooseGate>& helper = {}) {
    const Signal first = helper ? copy(*helper) : copy(gate.inputs[0]);
    const Signal second = copy(gate.inputs[1]);
    return to_.add(gate.table, first, second, copy(gate.inputs[2]));
  }

  Signal copy(int node) {
    if (signals_[node] == kUnknown)
      signals_[node] =
          node == change_.node ? copy(change_.gate, change_.helper) : copy(from_[node]);
    return signals_[node];
  }

  const Netlist& from_;
  const Replacement& change_;
  Netlist to_;
  Signals signals_;
};

class Annealer {
 public:
  Annealer(const Netlist& start, const Shrinking& task, Random& random)
      : task_(task), random_(random), truths_(start.input_count(), task.cases), best_(start) {
    move_to(start);
  }

  Netlist run() && {
    while (work_ < task_.work && now_.gate_count() > 0) {
      step();
      give_way();
    }
    return best_.without_unneeded();
  }

 private:
  void move_to(Netlist next) {
    now_ = std::move(next);
    truths_.run(now_, now_.first_gate());
    cost_ = cost_of(now_, task_.shared_inputs);
    if (cost_ < cost_of(best_, task_.shared_inputs)) best_ = now_;
  }

  /// Nodes that could be inputs of a gate that these depend on, in random order.
  std::vector<int> pool_without(const std::vector<bool>& depends) {
    std::vector<int> pool;
    for (int node = 1; node < now_.size(); ++node) {
      if (depends[node]) continue;
      pool.push_back(node);
      std::swap(pool.back(), pool[random_.between(0, std::ssize(pool) - 1)]);
    }
    return pool;
  }

  /// A random node: mostly an input of the gate, or of one of those.
  std::uint16_t any_near(int node, const std::vector<int>& pool) {
    if (random_.between(0, 3) == 0) return random_.any_of(pool);
    do {
      node = random_.any_of(now_[node].used_inputs());
    } while (now_.is_gate(node) && random_.between(0, 2) == 0);
    return node;
  }

  /// What a gate with these two for its last inputs needs of its first. Where they leave the result
  /// open it must follow the first, one way or the other.
  Demand demand_on_helper(const Demand& demand, TruthView second, TruthView third) {
    Demand rest{Truth(truths_.words()), Truth(truths_.words())};
    for (int entry = 0; entry < 4; ++entry) {
      const auto cases = [&](std::size_t at) {
        return ((entry & 2) != 0 ? second[at] : ~second[at]) &
               ((entry & 1) != 0 ? third[at] : ~third[at]);
      };
      const auto meets = [&](const Truth& side) {
        for (std::size_t at = 0; at < side.size(); ++at) {
          if ((cases(at) & side[at]) != 0) return true;
        }
        return false;
      };
      if (!meets(demand.on) || !meets(demand.off)) continue;
      const bool is_inverted = random_.bits() % 2 == 0;
      for (std::size_t at = 0; at < truths_.words(); ++at) {
        (is_inverted ? rest.off : rest.on)[at] |= cases(at) & demand.on[at];
        (is_inverted ? rest.on : rest.off)[at] |= cases(at) & demand.off[at];
      }
    }
    return rest;
  }

  [[nodiscard]] std::int64_t work_to_search(std::int64_t pool) const {
    const std::int64_t sets = pool * pool * (task_.width == GateWidth::Three ? pool / 6 : 1);
    return 2000 + 140 * pool + sets +
           now_.gate_count() * static_cast<std::int64_t>(truths_.words());
  }

  std::vector<Replacement> propose(int node) {
    std::vector<bool> depends;
    const Demand demand = truths_.demand_on(now_, node, depends);
    std::vector pool = pool_without(depends);
    if (task_.width == GateWidth::Three && pool.size() > kMostInPool) {
      const auto is_read = [&](int each) {
        return std::ranges::count(now_[node].inputs, each) > 0;
      };
      std::stable_partition(pool.begin(), pool.end(), is_read);
      pool.resize(kMostInPool);
    }
    work_ += work_to_search(std::ssize(pool));
    const auto find = [&](const Demand& wanted) {
      return find_gates(wanted, truths_, pool, task_.width, kProposalsAStep, random_);
    };
    std::vector<Replacement> changes;
    if (random_.bits() % 2 == 0) {
      for (const LooseGate gate : find(demand)) changes.push_back({node, gate});
      return changes;
    }
    const std::uint16_t second = any_near(node, pool);
    const std::uint16_t third = task_.width == GateWidth::Three ? any_near(node, pool) : 0;
    for (const LooseGate helper : find(demand_on_helper(demand, truths_[second], truths_[third]))) {
      const Truth first = truths_.of_new(helper);
      changes.push_back(
          {node,
           {{0, second, third}, *table_for(demand, {first, truths_[second], truths_[third]})},
           helper});
    }
    return changes;
  }

  /// Whether to take a step that costs more, which happens ever less often as the work runs out.
  bool goes_up(int by) {
    for (; by > 0; --by) {
      if (random_.between(0, 100 * task_.work) >= kChanceUphill * (task_.work - work_))
        return false;
    }
    return true;
  }

  void step() {
    const auto node = static_cast<int>(random_.between(now_.first_gate(), now_.size() - 1));
    std::optional<Netlist> choice;
    int least = 0;
    for (const Replacement& change : propose(node)) {
      const auto is_kept = [&](int input) {
        return std::ranges::count(change.gate.inputs, input) > 0;
      };
      if (!change.helper && std::ranges::all_of(now_[node].used_inputs(), is_kept)) continue;
      Netlist next = Rewiring(now_, change).result();
      work_ += kWorkToCopyAGate * now_.gate_count();
      const int cost = cost_of(next, task_.shared_inputs);
      if (choice && cost >= least) continue;
      choice = std::move(next);
      least = cost;
    }
    if (choice && goes_up(least - cost_)) move_to(std::move(*choice));
  }

  const Shrinking& task_;
  Random& random_;
  Simulation truths_;
  Netlist now_;
  int cost_ = 0;
  Netlist best_;
  std::int64_t work_ = 0;
};

}  // namespace

int cost_of(const Netlist& netlist, std::uint64_t shared_inputs) {
  std::vector<bool> is_shared(netlist.size());
  int cost = 0;
  for (int node = 1; node < netlist.size(); ++node) {
    if (!netlist.is_gate(node)) {
      is_shared[node] = node <= 64 && (shared_inputs >> (node - 1) & 1) != 0;
      continue;
    }
    is_shared[node] = std::ranges::all_of(netlist[node].used_inputs(),
                                          [&](int input) { return is_shared[input]; });
    cost += is_shared[node] ? 1 : 2;
  }
  return cost;
}

Netlist shrunk(const Netlist& netlist, const Shrinking& task, Random& random) {
  return Annealer(netlist, task, random).run();
}

}  // namespace golad::compiler
