#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/compiler/netlist.h"

namespace golad::compiler {

/// A node's value in each case that can arise, a bit for each.
using Truth = std::vector<std::uint64_t>;
using TruthView = std::span<const std::uint64_t>;

/// The cases in which a gate must be true, and those in which it must be false.
struct Demand {
  Truth on;
  Truth off;
};

/// `cases` has a bit for each input. The last word is filled up by starting over.
[[nodiscard]] Truth truth_of_input(std::span<const std::uint64_t> cases, int input);

/// The truth of each node of a netlist.
class Simulation {
 public:
  Simulation(int inputs, std::span<const std::uint64_t> cases);

  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] TruthView operator[](int node) const { return {&bits_[node * words_], words_}; }
  [[nodiscard]] Truth of(Signal signal) const;
  /// Of a gate that is not in the netlist.
  [[nodiscard]] Truth of_new(const Gate& gate) const;

  /// Works out the gates from `first` on.
  void run(const Netlist& netlist, int first);
  /// What the outputs need of a gate: its present value, wherever one of them would notice another.
  /// `depends` is set for it, and for all that read it.
  [[nodiscard]] Demand demand_on(const Netlist& netlist, int gate, std::vector<bool>& depends);

 private:
  std::size_t words_;
  Truth bits_;
  Truth flipped_;
};

}  // namespace golad::compiler
