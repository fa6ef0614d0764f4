#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/stepping/cpu_stepper.h"
#include "gpu/gl/context.h"

namespace golad {

struct BackendOptions {
  Backend backend = Backend::Auto;
  /// For the CPU backend; 0 means one a core.
  int threads = 0;
  /// Gives the context for the OpenGL backend, or throws `Failure`. Without it, that is headless.
  std::function<std::shared_ptr<gl::Context>()> gl_context;
  /// For the CPU backend.
  Skipping skipping = Skipping::On;
  /// Which GPU, counted round and round those that there are.
  int gpu = 0;
  /// Told, on the stepper's thread, why a GPU that is there is not used.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

/// A stepper, and which backend it turned out to be.
struct Engine {
  Backend backend = Backend::Cpu;
  std::unique_ptr<Stepper> stepper;
  /// Why `Auto` passed over a GPU that is there. The user should be told.
  std::vector<std::string> warnings;
};

/// Starts a backend and loads `board` into it. One that is asked for by name runs or throws.
[[nodiscard]] Engine start_engine(const BackendOptions& options, Board&& board,
                                  Automaton automaton);

[[nodiscard]] LoadStepper loader_of(BackendOptions options);

/// Throws `Failure` with the reason if the backend is not available. `backend` is not `Auto`.
[[nodiscard]] std::unique_ptr<Stepper> make_stepper(const BackendOptions& options);

/// Has a GPU stepper step a small board of the same kind as `like`, and throws `Failure` if the CPU
/// gets another result.
void check_against_cpu(Stepper& stepper, const Board& like, Automaton automaton);

struct Candidate {
  Backend backend;
  std::function<std::unique_ptr<Stepper>()> make;
};

/// What `Auto` does: the first candidate that is real hardware, passes the check and has room for
/// the board, or else the CPU.
[[nodiscard]] Engine choose_engine(const std::vector<Candidate>& candidates, int threads,
                                   Board&& board, Automaton automaton);

}  // namespace golad
