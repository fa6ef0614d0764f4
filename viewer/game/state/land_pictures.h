#pragma once

#include "core/ai/land/land_map.h"
#include "viewer/ui/state/frame.h"

// Frames that are mostly clear, to be drawn over the board of a game for land.

namespace golad::viewer {

/// What a seed or a strike would add to the player's land and to the others', as shares of the
/// board.
struct LandChange {
  double ours = 0;
  double theirs = 0;

  [[nodiscard]] double lead() const { return ours - theirs; }
  /// "+3.1% yours, –2.0% theirs".
  [[nodiscard]] std::string text() const;
};

/// The same, with a picture of the land that is gained.
struct LandGain {
  std::shared_ptr<const Frame> frame;
  LandChange change;
};

/// `gain` is from `LandMap::gain_of_seed`.
[[nodiscard]] LandChange change_by_seed(const ai::LandMap& land, const GridOf<float>& gain,
                                        int player);

/// Open land in the color that it will take: strongest where that is soonest, and along borders.
[[nodiscard]] std::shared_ptr<const Frame> draw_land_to_come(const ai::LandMap& land,
                                                             const Palette& palette);

/// `gain` is from 0 to 1 for each block.
[[nodiscard]] std::shared_ptr<const Frame> draw_gain(const ai::LandMap& land,
                                                     const GridOf<float>& gain, Color color);

}  // namespace golad::viewer
