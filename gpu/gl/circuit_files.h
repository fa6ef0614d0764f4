#pragma once

#include <string_view>
#include <vector>

#include "kernels/circuit.h"

namespace golad::gl {

/// The files of kernels/rule/ that kernels/circuits.inc makes this circuit of, in their order.
[[nodiscard]] std::vector<std::string_view> files_of(kernels::Circuit circuit);

}  // namespace golad::gl
