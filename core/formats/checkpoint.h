#pragma once

#include <filesystem>
#include <optional>

#include "core/formats/world.h"

// A run's board on its way, in a file that any number of ranks can go on from. docs/cluster.md has
// the format.

namespace golad {

/// What tells one run from another.
struct RunStart {
  std::uint64_t checksum = 0;
  std::uint64_t generation = 0;
};

/// How far a run has come.
struct RunStage {
  std::uint64_t generation = 0;
  /// When a pattern that is meant for the infinite plane first touched the edge.
  std::optional<std::uint64_t> touched_edge;
};

/// Whole or not at all.
void save_checkpoint(const std::filesystem::path& path, RunStart start, const WorldView& world,
                     std::optional<std::uint64_t> touched_edge);

/// Writes the file's cells over those of `world`, which `stepper` holds. Throws `BadInput` if the
/// file is damaged or of another run.
[[nodiscard]] RunStage restore_checkpoint(const std::filesystem::path& path, RunStart start,
                                          const WorldView& world, Stepper& stepper);

}  // namespace golad
