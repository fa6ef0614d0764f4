#pragma once

#include <memory>

#include "core/stepping/stepper.h"

namespace golad {

/// The SIMD backend, on the best instruction set that this CPU has. 0 threads means one a core.
[[nodiscard]] std::unique_ptr<Stepper> make_cpu_stepper(int threads = 0);

}  // namespace golad
