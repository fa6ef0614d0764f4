#pragma once

#include <functional>
#include <string>

#include "core/base/progress.h"
#include "gpu/backends.h"

namespace golad {

/// Whether a backend that exists for checking would keep everybody waiting on a job of this size.
[[nodiscard]] bool is_too_slow(Backend backend, Hardware hardware, double cell_updates);

/// How one backend did in a race.
struct Lap {
  Backend backend = Backend::Cpu;
  std::string device;
  /// Why it took no part, or empty if it did.
  std::string absence;
  double cells_per_second = 0;
  std::uint64_t checksum = 0;
};

/// Whole passes of every backend, and a single generation.
inline constexpr std::uint64_t kGenerationsToChecksum = 33;

/// Has each backend in turn step `board`, and calls `report` as each finishes. Checksums are taken
/// after `kGenerationsToChecksum`, and speeds in the half second that follows. `options` give all
/// but the backend.
void race(const Board& board, Automaton automaton, BackendOptions options,
          const std::function<void(const Lap&)>& report, const Progress& progress);

}  // namespace golad
