#pragma once

#include "core/ai/land/land_map.h"
#include "viewer/ui/state/frame.h"

// Frames that are mostly clear, to be drawn over the board of a game for land.

namespace golad::viewer {

/// Open land in the color that it will take: strongest where that is soonest, and along borders.
[[nodiscard]] std::shared_ptr<const Frame> draw_land_to_come(const ai::LandMap& land,
                                                             const Palette& palette);

/// From `LandMap::gain_of_seed`.
[[nodiscard]] std::shared_ptr<const Frame> draw_gain(const ai::LandMap& land,
                                                     const GridOf<float>& gain, Color color);

}  // namespace golad::viewer
