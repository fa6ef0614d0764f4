#pragma once

#include "core/picture/picture.h"
#include "core/rules/rule.h"

namespace golad {

// How the cells of a saved picture are laid out. A hexagonal board leans to the right, as in the
// viewer, so that each cell touches its six neighbors:
//
//      (0,0) (1,0) (2,0)
//   (0,1) (1,1) (2,1)

/// `Scale::to_fit`, with room for a board that leans.
[[nodiscard]] Scale scale_to_fit(Size cells, const Rule& rule, std::int64_t preferred = 1024,
                                 std::int64_t longest = 4096);

/// Each pixel of `blocks` as a square that is `factor` pixels wide, or under a hexagonal rule as a
/// hexagon.
[[nodiscard]] Picture laid_out(Picture blocks, std::int64_t factor, const Automaton& automaton,
                               const Palette& palette);
/// The size of that picture.
[[nodiscard]] Size laid_out_size(Size blocks, std::int64_t factor, const Rule& rule);

}  // namespace golad
