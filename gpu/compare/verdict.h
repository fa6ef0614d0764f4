#pragma once

#include <optional>
#include <string>

#include "core/base/progress.h"
#include "core/stepping/stepper.h"
#include "core/universe/plane/plane_universe.h"

namespace golad {

/// Which of the seeded `StepperTrial`s to run.
struct Sweep {
  std::uint64_t seed = 1;
  std::uint64_t first = 0;
  std::uint64_t count = 1;
};

/// How a backend fared against the reference stepper.
struct Verdict {
  Backend backend = Backend::Cpu;
  std::string device;
  std::uint64_t passed = 0;
  /// The first trial that went wrong, with the generation and the cell.
  std::optional<std::string> fault;
  /// The command that runs just that trial.
  std::string command;
};

/// Runs trials on the plane, and notes the first fault in `verdict`.
void verify_on_plane(const PlaneEngines& engines, Sweep sweep, Verdict& verdict);

[[nodiscard]] Verdict verify_stepper(Stepper& stepper, Sweep sweep,
                                     const Progress& progress = ignore_progress);

}  // namespace golad
