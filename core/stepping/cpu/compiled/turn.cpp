#include "core/stepping/cpu/compiled/turn.h"

#include <algorithm>

namespace golad::cpu {
namespace {

using namespace compiler;

constexpr int kRowsOfTurn = 4;

/// Builds one netlist for all of a turn, in which its two cells share what they can. Its inputs are
/// the planes of the four rows, and then the carried fields.
class TurnBuilder {
 public:
  explicit TurnBuilder(const Gates& gates)
      : gates_(gates),
        row_inputs_(3 * gates.planes()),
        netlist_(kRowsOfTurn * row_inputs_ + 2 * gates.fields()) {
    // A field that is just a cell's plane can be loaded again, and needs no carrying.
    for (int field = 0; field < gates.fields(); ++field) {
      if (gates.sum_row.is_gate(gates.sum_row.outputs[field].node)) carried_.push_back(field);
    }
  }

  LoopTurn first() && {
    pass_on(0, fields_of(0));
    pass_on(1, fields_of(1));
    return finish();
  }

  LoopTurn usual() && {
    const std::array rows{taken(0), taken(1), fields_of(2), fields_of(3)};
    step(0, {rows[0], rows[1], rows[2]});
    step(1, gates_.shares_rows ? std::array{rows[3], rows[1], rows[2]}
                               : std::array{rows[1], rows[2], rows[3]});
    pass_on(0, rows[2]);
    pass_on(1, rows[3]);
    return finish();
  }

 private:
  [[nodiscard]] int carried_count() const { return static_cast<int>(carried_.size()); }

  Signals fields_of(int row) {
    return netlist_.add(gates_.sum_row, Netlist::inputs(row * row_inputs_, row_inputs_));
  }

  Signals taken(int row) {
    Signals fields = fields_of(row);
    for (int at = 0; at < carried_count(); ++at) {
      fields[carried_[at]] = Netlist::input(kRowsOfTurn * row_inputs_ + 2 * at + row)
                                 .inverted_if(fields[carried_[at]].is_inverted);
    }
    return fields;
  }

  void pass_on(int row, const Signals& fields) {
    for (int at = 0; at < carried_count(); ++at)
      give({fields[carried_[at]].node}, {Place::Passed, 2 * at + row});
  }

  void step(int row, const std::array<Signals, 3>& rows) {
    const int planes = gates_.planes();
    Signals inputs;
    for (const Signals& part :
         {rows[0], rows[1], rows[2], Netlist::inputs((row + 1) * row_inputs_ + planes, planes)}) {
      inputs.insert(inputs.end(), part.begin(), part.end());
    }
    const Signals next = netlist_.add(gates_.next_cells, inputs);
    for (int plane = 0; plane < planes; ++plane)
      give(next[plane], {Place::Next, row * planes + plane});
  }

  void give(Signal signal, Place target) {
    netlist_.outputs.push_back(signal);
    targets_.push_back(target);
  }

  [[nodiscard]] Place source_of(int input) const {
    if (input >= kRowsOfTurn * row_inputs_)
      return {Place::Taken, input - kRowsOfTurn * row_inputs_};
    const int planes = gates_.planes();
    return {static_cast<Place::Kind>(Place::Left + input % row_inputs_ / planes),
            input / row_inputs_ * planes + input % planes};
  }

  /// Values have the numbers of their nodes. Those after them are for outputs that no gate gives.
  LoopTurn finish() {
    netlist_ = netlist_.without_unneeded();
    LoopTurn turn{std::vector<LoopTurn::Value>(netlist_.size()), 2 * carried_count()};
    for (int node = 1; node < netlist_.size(); ++node) {
      const auto [a, b, c] = netlist_[node].inputs;
      turn.values[node] = {netlist_.is_gate(node) ? Place{} : source_of(node - 1),
                           {netlist_[node].table, {a, b, c}}};
    }
    const auto add = [&](const LoopTurn::Value& value) {
      turn.values.push_back(value);
      return static_cast<int>(turn.values.size()) - 1;
    };
    const int zeros = add({{Place::Stack, 0}});
    const int ones = add({{Place::Stack, 1}});
    for (std::size_t at = 0; at < targets_.size(); ++at) {
      const auto [node, is_inverted] = netlist_.outputs[at];
      int value = node != 0 ? node : zeros;
      if (is_inverted) value = add({.operation = {kFirst ^ kSecond, {value, ones}}});
      // A result is a copy, so that it can wait for its place to be free.
      if (targets_[at].kind == Place::Next) value = add({.operation = {kFirst, {value}}});
      turn.values[value].target = targets_[at];
    }
    for (LoopTurn::Value& value : turn.values) {
      if (value.target.kind == Place::Next)
        value.after = readers_of({Place::Left, value.target.index}, turn);
    }
    return turn;
  }

  static std::vector<int> readers_of(Place place, const LoopTurn& turn) {
    std::vector<int> readers;
    for (int at = 0; at < std::ssize(turn.values); ++at) {
      const auto is_there = [&](int input) { return turn.values[input].source == place; };
      if (std::ranges::any_of(turn.values[at].operation.inputs, is_there)) readers.push_back(at);
    }
    return readers;
  }

  const Gates& gates_;
  int row_inputs_;
  Netlist netlist_;
  std::vector<int> carried_;
  /// For each output.
  std::vector<Place> targets_;
};

}  // namespace

LoopTurn turn_of(const Gates& gates) { return TurnBuilder(gates).usual(); }
LoopTurn first_turn_of(const Gates& gates) { return TurnBuilder(gates).first(); }

}  // namespace golad::cpu
