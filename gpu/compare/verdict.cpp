#include "gpu/compare/verdict.h"

#include <fmt/core.h>

#include "core/stepping/stepper_trial.h"
#include "core/universe/plane/plane_trial.h"

namespace golad {
namespace {

void note_fault(Verdict& verdict, const std::string& where, std::uint64_t seed,
                std::uint64_t trial) {
  verdict.fault = fmt::format("{} differs from the reference{}", name_of(verdict.backend), where);
  verdict.command = fmt::format("golad verify --backend {} --seed {} --trial {}",
                                name_of(verdict.backend), seed, trial);
}

}  // namespace

void verify_on_plane(const PlaneEngines& engines, Sweep sweep, Verdict& verdict) {
  for (std::uint64_t number = sweep.first; number < sweep.first + sweep.count && !verdict.fault;
       ++number) {
    if (const auto fault = fault_on_plane(engines, sweep.seed, number))
      note_fault(verdict, ' ' + *fault, sweep.seed, number);
  }
}

Verdict verify_stepper(Stepper& stepper, Sweep sweep, const Progress& progress) {
  Verdict verdict{stepper.backend(), stepper.device(), 0, {}, {}};
  for (; verdict.passed < sweep.count; ++verdict.passed) {
    progress(static_cast<double>(verdict.passed) / static_cast<double>(sweep.count));
    const std::uint64_t number = sweep.first + verdict.passed;
    const StepperTrial trial(sweep.seed, number);
    if (const auto fault = trial.run(stepper)) {
      note_fault(verdict, fmt::format(" ({}): {}", trial.description(), *fault), sweep.seed,
                 number);
      break;
    }
  }
  return verdict;
}

}  // namespace golad
