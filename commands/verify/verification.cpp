#include "commands/verify/verification.h"

#include <fmt/core.h>

#include "core/stepping/stepper_trial.h"
#include "core/universe/plane/plane_trial.h"

namespace golad {
namespace {

void note_fault(Verification& verification, const std::string& where, std::uint64_t seed,
                std::uint64_t trial) {
  verification.fault =
      fmt::format("{} differs from the reference{}", name_of(verification.backend), where);
  verification.command = fmt::format("golad verify --backend {} --seed {} --trial {}",
                                     name_of(verification.backend), seed, trial);
}

}  // namespace

void verify_on_plane(const PlaneEngines& engines, TrialRange trials, Verification& verification) {
  for (std::uint64_t number = trials.first;
       number < trials.first + trials.count && !verification.fault; ++number) {
    if (const auto fault = fault_on_plane(engines, trials.seed, number))
      note_fault(verification, ' ' + *fault, trials.seed, number);
  }
}

Verification verify_stepper(Stepper& stepper, TrialRange trials, const WorkContext& context) {
  Verification verification{stepper.backend(), stepper.device(), 0, {}, {}};
  for (; verification.passed < trials.count; ++verification.passed) {
    context.report(static_cast<double>(verification.passed) / static_cast<double>(trials.count));
    const std::uint64_t number = trials.first + verification.passed;
    const StepperTrial trial(trials.seed, number);
    if (const auto fault = trial.run(stepper)) {
      note_fault(verification, fmt::format(" ({}): {}", trial.description(), *fault), trials.seed,
                 number);
      break;
    }
  }
  return verification;
}

}  // namespace golad
