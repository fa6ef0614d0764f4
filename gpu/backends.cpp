#include "gpu/backends.h"

#include "core/base/error.h"
#include "core/stepping/cpu_stepper.h"
#include "core/stepping/reference_stepper.h"

namespace golad {

std::unique_ptr<Stepper> make_stepper(BackendOptions options) {
  if (options.backend == Backend::Reference) return make_reference_stepper();
  if (options.backend == Backend::Cpu) return make_cpu_stepper(options.threads);
  throw Failure("this build has no " + std::string(name_of(options.backend)) + " backend");
}

Engine start_engine(BackendOptions options, Board&& board, Automaton automaton) {
  if (options.backend == Backend::Auto) options.backend = Backend::Cpu;
  Engine engine{options.backend, make_stepper(options)};
  engine.stepper->load(std::move(board), automaton);
  return engine;
}

}  // namespace golad
