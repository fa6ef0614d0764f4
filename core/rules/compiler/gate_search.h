#pragma once

#include <optional>

#include "core/base/random.h"
#include "core/rules/compiler/truth.h"

namespace golad::compiler {

/// How many inputs a gate of the target may have.
enum class GateWidth : std::uint8_t { Two = 2, Three = 3 };

/// Unlike a netlist's, this gate may have fewer than two inputs, in any order, and any table.
using LooseGate = Gate;

/// The table with which a gate on these meets the demand, if there is one.
[[nodiscard]] std::optional<GateTable> table_for(const Demand& demand,
                                                 const std::array<TruthView, 3>& inputs);

/// Up to `most` gates on nodes of `pool` that meet the demand, those with the fewest inputs first.
/// Among equals it favors the front of the pool.
[[nodiscard]] std::vector<LooseGate> find_gates(const Demand& demand, const Simulation& truths,
                                                std::span<const int> pool, GateWidth width,
                                                std::size_t most, Random& random);

}  // namespace golad::compiler
