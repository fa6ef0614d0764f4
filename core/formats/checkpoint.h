#pragma once

#include <filesystem>
#include <optional>

#include "core/universe/universe.h"

// A run's board on its way, in a file that any number of ranks can go on from. docs/cluster.md has
// the format.

namespace golad {

/// What tells one run from another.
struct RunStart {
  std::uint64_t checksum = 0;
  Generation generation;
};

/// Whole or not at all. `touched_edge` is when a pattern that is meant for the infinite plane first
/// touched the edge.
void save_checkpoint(const std::filesystem::path& path, RunStart start, const Pattern& pattern,
                     std::optional<Generation> touched_edge);

/// Gives `universe` the file's cells and generation, and says when it touched the edge. Throws
/// `BadInput` if the file is damaged or of another run.
[[nodiscard]] std::optional<Generation> restore_checkpoint(const std::filesystem::path& path,
                                                           RunStart start, Universe& universe);

}  // namespace golad
