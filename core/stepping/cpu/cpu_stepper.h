#pragma once

#include <memory>

#include "core/stepping/stepper.h"

namespace golad {

enum class Skipping : std::uint8_t {
  /// Space that is empty or has settled costs no time.
  On,
  /// Every cell is stepped, as a comparison of backends needs.
  Off
};

/// The SIMD backend, on the best instruction set that this CPU has. 0 threads means one a core.
[[nodiscard]] std::unique_ptr<Stepper> make_cpu_stepper(int threads = 0,
                                                        Skipping skipping = Skipping::On);
[[nodiscard]] LoadStepper cpu_loader(int threads = 0);
/// `board`, so many generations later.
[[nodiscard]] Board stepped_on_cpu(Board board, Automaton automaton, std::uint64_t generations);

}  // namespace golad
