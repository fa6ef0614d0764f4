#pragma once

#include <cstdint>

#include "core/board/symmetry.h"
#include "core/platform/work_context.h"

namespace golad {

/// A random start: each cell is live with the chance `density`, in each player color alike.
struct Soup {
  double density = 0.5;
  std::uint64_t seed = 1;
  Symmetry symmetry = Symmetry::C1;
};

/// The same on every platform. Which cells are live does not depend on `kinds`. It gives the rows
/// from `top` on of any soup of this width, but a symmetric one must be made whole.
[[nodiscard]] Board make_soup(Size size, Kinds kinds, Soup soup, const WorkContext& context = {},
                              std::int64_t top = 0);

}  // namespace golad
