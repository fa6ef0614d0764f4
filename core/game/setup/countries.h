#pragma once

#include "core/board/grid_of.h"
#include "core/game/setup/growth.h"

namespace golad {

/// For each block of one color's `counts`: the radius of a disc of its cells if it is part of a
/// country, and 0 if it is empty or holds only debris.
[[nodiscard]] GridOf<float> country_radii(const GridOf<int>& counts, std::int64_t block,
                                          const Growth& growth);

/// How many later seeds are expected to get to a place before a frontier that is `distance` from
/// it. Frontiers move `advance` a turn, and each turn plants `seeds_an_area`, in any one unit of
/// length.
[[nodiscard]] double expected_thefts(double distance, double advance, std::int64_t turns_left,
                                     double seeds_an_area);

}  // namespace golad
