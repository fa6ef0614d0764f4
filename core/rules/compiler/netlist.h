#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace golad::compiler {

/// The value of a netlist's node, or its opposite. Node 0 is always false.
struct Signal {
  int node = 0;
  bool is_inverted = false;

  [[nodiscard]] constexpr Signal inverted_if(bool wanted) const {
    return {node, is_inverted != wanted};
  }
  friend constexpr bool operator==(Signal, Signal) = default;
};

using Signals = std::vector<Signal>;

/// A gate's outputs, indexed by its three inputs read as a binary number. That is how `lop3` and
/// `vpternlog` take them. The same operations on these three give the table of any expression.
using GateTable = std::uint8_t;
inline constexpr GateTable kFirst = 0xf0;
inline constexpr GateTable kSecond = 0xcc;
inline constexpr GateTable kThird = 0xaa;

/// The gate, for every bit of a word at once.
template <class Word>
constexpr Word apply(GateTable table, Word first, Word second, Word third) {
  const auto either = [](Word test, Word yes, Word no) -> Word { return no ^ (test & (yes ^ no)); };
  const auto entry = [&](int index) -> Word { return -static_cast<Word>(table >> index & 1); };
  const auto pair = [&](int index) { return either(third, entry(index + 1), entry(index)); };
  return either(first, either(second, pair(6), pair(4)), either(second, pair(2), pair(0)));
}

struct Gate {
  /// The nodes that it reads, the latest first. A gate of two inputs has 0 for the third.
  std::array<std::uint16_t, 3> inputs{};
  /// The table is always false for three false inputs. So a gate of two is and, or, xor or and-not,
  /// which every CPU has.
  GateTable table = 0;

  [[nodiscard]] constexpr std::span<const std::uint16_t> used_inputs() const {
    return {inputs.data(), inputs[0] == 0 ? 0U : inputs[2] == 0 ? 2U : 3U};
  }
  friend constexpr bool operator==(Gate, Gate) = default;
};

/// Gates that are wired together: node 0, then the inputs, then each gate after those it reads.
class Netlist {
 public:
  explicit Netlist(int inputs = 0) : inputs_(inputs), nodes_(1 + inputs) {}

  [[nodiscard]] int input_count() const { return inputs_; }
  [[nodiscard]] int first_gate() const { return 1 + inputs_; }
  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] int gate_count() const { return size() - first_gate(); }
  [[nodiscard]] bool is_gate(int node) const { return node > inputs_; }
  [[nodiscard]] const Gate& operator[](int node) const { return nodes_[node]; }
  [[nodiscard]] static Signal input(int index) { return {1 + index}; }
  [[nodiscard]] static Signals inputs(int first, int count);

  /// Adds a gate, unless it is there already, or its value is a constant or an input of its own.
  Signal add(GateTable table, Signal first, Signal second, Signal third = {});
  /// Adds all of `part`, reading these for its inputs, and gives its outputs.
  Signals add(const Netlist& part, const Signals& inputs);

  /// For each node, whether an output depends on it.
  [[nodiscard]] std::vector<bool> needed() const;
  [[nodiscard]] Netlist without_unneeded() const;
  /// The outputs for these inputs, with a bit for each of up to 64.
  [[nodiscard]] std::uint64_t evaluate(std::uint64_t input_bits) const;

  Signals outputs;

 private:
  int inputs_;
  std::vector<Gate> nodes_;
};

/// The same outputs from fewer gates, of up to three inputs.
[[nodiscard]] Netlist merged_into_threes(const Netlist& netlist);

}  // namespace golad::compiler
