#pragma once

#include "core/universe/plane/plane_universe.h"

namespace golad {

/// What may step a pattern.
struct Engines {
  LoadStepper board;
  PlaneEngines plane;
};

/// `start`, but a board becomes the plane or the reverse when it is given such cells, so that one
/// timeline can hold both.
[[nodiscard]] std::unique_ptr<Universe> make_either_universe(std::unique_ptr<Universe> start,
                                                             Engines engines);

/// A copy of a board, or the same tree.
[[nodiscard]] std::unique_ptr<Universe> make_universe(const Pattern& pattern,
                                                      const Engines& engines);

}  // namespace golad
