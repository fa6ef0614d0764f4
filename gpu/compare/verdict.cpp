#include "gpu/compare/verdict.h"

#include <fmt/core.h>

#include "core/stepping/stepper_trial.h"

namespace golad {

Verdict verify_stepper(Stepper& stepper, Sweep sweep, const Progress& progress) {
  Verdict verdict{stepper.backend(), stepper.device(), 0, {}, {}};
  for (; verdict.passed < sweep.count; ++verdict.passed) {
    progress(static_cast<double>(verdict.passed) / static_cast<double>(sweep.count));
    const std::uint64_t number = sweep.first + verdict.passed;
    const StepperTrial trial(sweep.seed, number);
    if (const auto fault = trial.run(stepper)) {
      verdict.fault = fmt::format("{} differs from the reference ({}): {}",
                                  name_of(verdict.backend), trial.description(), *fault);
      verdict.command = fmt::format("golad verify --backend {} --seed {} --trial {}",
                                    name_of(verdict.backend), sweep.seed, number);
      break;
    }
  }
  return verdict;
}

}  // namespace golad
