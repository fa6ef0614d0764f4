#include "gpu/verdict.h"

#include <fmt/core.h>

#include "core/stepping/verify.h"

namespace golad {

Verdict verify_engine(const Engine& engine, Sweep sweep, const Progress& progress) {
  Verdict verdict{engine.backend, engine.stepper->device(), 0, {}, {}};
  for (; verdict.passed < sweep.count; ++verdict.passed) {
    progress(static_cast<double>(verdict.passed) / static_cast<double>(sweep.count));
    const std::uint64_t number = sweep.first + verdict.passed;
    const Trial trial(sweep.seed, number);
    if (const auto fault = trial.run(*engine.stepper)) {
      verdict.fault = fmt::format("{} differs from the reference ({}): {}", name_of(engine.backend),
                                  trial.description(), *fault);
      verdict.command = fmt::format("golad verify --backend {} --seed {} --trial {}",
                                    name_of(engine.backend), sweep.seed, number);
      break;
    }
  }
  return verdict;
}

}  // namespace golad
