#pragma once

#include "core/rules/compiler/netlist.h"

namespace golad::compiler {

/// A `Word` for the rule source that computes nothing, but adds each gate to a netlist.
struct Wire {
  Wire() = default;
  /// `Word(0)`, the only constant that the source has.
  explicit Wire(int /*zero*/) {}
  Wire(Netlist& owner, Signal value) : netlist(&owner), signal(value) {}

  /// Null for a constant.
  Netlist* netlist = nullptr;
  Signal signal;
};

inline Wire operator~(Wire wire) {
  wire.signal = wire.signal.inverted_if(true);
  return wire;
}

inline Wire joined(Table table, Wire first, Wire second) {
  Netlist for_constants;
  Wire result = first.netlist != nullptr ? first : second;
  Netlist& netlist = result.netlist != nullptr ? *result.netlist : for_constants;
  result.signal = netlist.add(table, first.signal, second.signal);
  return result;
}

inline Wire operator&(Wire a, Wire b) { return joined(kFirst & kSecond, a, b); }
inline Wire operator|(Wire a, Wire b) { return joined(kFirst | kSecond, a, b); }
inline Wire operator^(Wire a, Wire b) { return joined(kFirst ^ kSecond, a, b); }

}  // namespace golad::compiler
