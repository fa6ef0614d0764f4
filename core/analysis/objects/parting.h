#pragma once

#include "core/analysis/objects/cycle.h"

namespace golad::analysis {

/// Places in a `Spots`, rising.
using SpotIndices = std::vector<std::size_t>;

/// The most pieces of the first phase that each do alone just what they do together: two for a
/// bi-block, and one for a pulsar.
[[nodiscard]] std::vector<SpotIndices> independent_parts(const Cycle& cycle, const FormRule& rule);

}  // namespace golad::analysis
