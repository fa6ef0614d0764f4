#include "viewer/game/state/land_pictures.h"

#include <algorithm>

namespace golad::viewer {
namespace {

// Opacities.
constexpr float kNearLand = 0.30F;
constexpr float kFarLand = 0.07F;
constexpr float kBorder = 0.30F;
constexpr float kGain = 0.42F;
/// Land fades over the way that a frontier goes in so many turns.
constexpr float kFadingTurns = 9;

template <class ColorOf>
std::shared_ptr<const Frame> draw_blocks(const ai::LandMap& land, ColorOf color_of) {
  auto frame = std::make_shared<Frame>();
  frame->view = {Rect::of(land.cells()), land.block()};
  frame->picture = Picture::of_blocks(land.cells(), land.block());
  for_each_point(land.blocks(),
                 [&](Point block) { frame->picture.row(block.y)[block.x] = color_of(block); });
  return frame;
}

Color with_opacity(Color color, float opacity) {
  color.alpha = static_cast<std::uint8_t>(255 * opacity);
  return color;
}

float ramp(float value) { return std::clamp(value, 0.0F, 1.0F); }

}  // namespace

std::shared_ptr<const Frame> draw_land_to_come(const ai::LandMap& land, const Palette& palette) {
  const auto side = static_cast<float>(land.block());
  return draw_blocks(land, [&](Point block) {
    const ai::LandMap::Claim claim = land.claim_at(block);
    const float nearness = ramp(1 - claim.distance / (kFadingTurns * land.advance()));
    const float border = claim.distance > 0 ? ramp(1 - claim.margin / (3 * side)) : 0;
    const float opacity =
        kFarLand + (kNearLand - kFarLand) * nearness * nearness + kBorder * border;
    return with_opacity(palette[index_of(player_color(claim.player))],
                        opacity * ramp((land.reach() - claim.distance) / side + 1));
  });
}

std::shared_ptr<const Frame> draw_gain(const ai::LandMap& land, const GridOf<float>& gain,
                                       Color color) {
  return draw_blocks(land, [&](Point block) { return with_opacity(color, kGain * gain[block]); });
}

}  // namespace golad::viewer
