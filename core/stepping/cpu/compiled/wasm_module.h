#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/compiler/gates.h"

namespace golad::cpu {

inline constexpr int kWasmWordBytes = 16;

/// A WebAssembly module that imports `viewer.memory`, and exports a function `step` whose arguments
/// are the members of `Columns`, in 32 bits each. `gates` must be of two inputs each.
[[nodiscard]] std::vector<std::uint8_t> wasm_module_of(const compiler::Gates& gates,
                                                       compiler::Effort effort);

}  // namespace golad::cpu
