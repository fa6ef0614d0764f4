#pragma once

#include "commands/backends/compared_backends.h"
#include "commands/document.h"
#include "commands/front_end.h"
#include "commands/options/option_table.h"

namespace golad::commands {

struct VerifyRequest {
  /// Empty means all backends.
  std::vector<EngineKind> backends;
  BackendOptions backend;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> trials;
  std::optional<std::uint64_t> trial;
};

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

struct VerifyResult {
  std::vector<Verification> verifications;
  Absences absences;
};

void describe(OptionTable& options, VerifyRequest& request);
/// Each backend's verification goes to `show` as soon as it is made.
[[nodiscard]] VerifyResult execute(const VerifyRequest& request, const FrontEnd& front,
                                   const ShowResult<Verification>& show);
[[nodiscard]] Document document_of(const VerifyResult& result);

/// Runs `trials` on one stepper, until the first fault.
[[nodiscard]] Verification verify_stepper(Stepper& stepper, TrialRange trials,
                                          const WorkContext& context = {});

}  // namespace golad::commands
