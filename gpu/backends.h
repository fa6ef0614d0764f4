#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/stepping/cpu_stepper.h"
#include "gpu/gl/context.h"

namespace golad {

enum class Backend : std::uint8_t { Auto, Reference, Cpu, Gl, Cuda };

inline constexpr std::array<std::string_view, 5> kBackendNames{"auto", "reference", "cpu", "gl",
                                                               "cuda"};
inline constexpr std::array kRealBackends{Backend::Reference, Backend::Cpu, Backend::Gl,
                                          Backend::Cuda};

constexpr std::string_view name_of(Backend backend) {
  return kBackendNames[static_cast<int>(backend)];
}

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
