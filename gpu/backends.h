#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "core/stepping/stepper.h"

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
};

/// A stepper, and which backend it turned out to be.
struct Engine {
  Backend backend = Backend::Cpu;
  std::unique_ptr<Stepper> stepper;
};

/// Starts a backend and loads `board` into it. One that is asked for by name runs or throws.
[[nodiscard]] Engine start_engine(BackendOptions options, Board&& board, Automaton automaton);

/// Throws `Failure` with the reason if the backend is not available. `backend` is not `Auto`.
[[nodiscard]] std::unique_ptr<Stepper> make_stepper(BackendOptions options);

}  // namespace golad
