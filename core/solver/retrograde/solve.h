#pragma once

#include "core/solver/retrograde/score_table.h"

namespace golad::solver {

/// Scores every position that can be reached from `roots`, which are open. Throws `BadInput` at the
/// memory limit, and `Interrupted`.
[[nodiscard]] std::unique_ptr<OpenTable> solve(const Graph& graph, std::span<const Key> roots,
                                               const Resources& resources);

/// How many positions have another score than the best of their moves, or a move that leaves the
/// table. If none has, every score is right: a win counts down to an ending, and a draw has a move
/// to a draw and none to a loss.
[[nodiscard]] std::uint64_t count_faults(const Graph& graph, const OpenTable& table,
                                         const Resources& resources);

}  // namespace golad::solver
