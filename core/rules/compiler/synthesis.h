#pragma once

#include "core/rules/compiler/gate_search.h"

namespace golad::compiler {

/// Adds gates to `netlist` until one has this truth, and gives that. It builds on all that is
/// there.
[[nodiscard]] Signal synthesize(Netlist& netlist, std::span<const std::uint64_t> cases,
                                const Truth& wanted, GateWidth width, Random& random);

}  // namespace golad::compiler
