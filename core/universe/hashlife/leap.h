#pragma once

#include <optional>

#include "core/stepping/cpu/compiled/kernel.h"
#include "core/universe/hashlife/tree.h"

namespace golad::hashlife {

/// The cells 2^`log_step` generations later, by Gosper's HashLife. Nothing if that takes more than
/// about so many seconds, or is stopped; the forest keeps what was done, and the same call then
/// goes on from there. Throws `BadInput` if cells would leave the plane.
[[nodiscard]] std::optional<Tree> leap(const Tree& cells, const cpu::Kernel& kernel, int log_step,
                                       double seconds,
                                       const std::function<bool()>& wants_stop = {});

}  // namespace golad::hashlife
