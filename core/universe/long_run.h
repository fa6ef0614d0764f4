#pragma once

#include "core/stepping/pace.h"
#include "core/universe/universe.h"

namespace golad {

/// Advances for about the time of one slice of `pace`.
RunResult take_slice(Universe& universe, Pace& pace, std::uint64_t most);

/// Advances in slices. Before each, `allow(done)` says how many generations it may have at most,
/// and 0 ends the run early.
RunResult run_in_slices(Universe& universe, std::uint64_t generations,
                        const std::function<std::uint64_t(std::uint64_t done)>& allow);

/// Dead cells between the edge and the nearest live cell, counted up to `limit`. Nothing moves
/// faster than a cell a generation, so no cell reaches the edge in fewer generations (B0 aside).
[[nodiscard]] std::int64_t clearance(const Pattern& pattern, std::int64_t limit);
/// The same for cells whose bounds are known.
[[nodiscard]] std::int64_t clearance(Rect live, Size board, std::int64_t limit);

}  // namespace golad
