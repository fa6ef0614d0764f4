#pragma once

#include <optional>
#include <string>

#include "core/universe/engines.h"

namespace golad {

/// Steps and edits a seeded patch somewhere on the plane, and the same on a board of the reference
/// stepper that it cannot outgrow. Gives the first difference.
[[nodiscard]] std::optional<std::string> fault_on_plane(PlaneEngines engines, std::uint64_t seed,
                                                        std::uint64_t number);

}  // namespace golad
