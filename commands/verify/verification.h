#pragma once

#include <optional>
#include <string>

#include "core/platform/work_context.h"
#include "core/stepping/stepper.h"
#include "core/universe/universe.h"

namespace golad {

/// Which of the seeded `StepperTrial`s to run.
struct TrialRange {
  std::uint64_t seed = 1;
  std::uint64_t first = 0;
  std::uint64_t count = 1;
};

/// How a backend fared against the reference stepper.
struct Verification {
  EngineKind backend = Backend::Cpu;
  std::string device;
  std::uint64_t passed = 0;
  /// The first trial that went wrong, with the generation and the cell.
  std::optional<std::string> fault;
  /// The command that runs just that trial.
  std::string command;
};

/// Runs trials on the plane, and notes the first fault in `verification`.
void verify_on_plane(const PlaneEngines& engines, TrialRange trials, Verification& verification);

[[nodiscard]] Verification verify_stepper(Stepper& stepper, TrialRange trials,
                                          const WorkContext& context = {});

}  // namespace golad
