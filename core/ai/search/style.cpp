#include "core/ai/search/style.h"

namespace golad::ai {

Style style_of(Level level, const Settings& settings) {
  Style style{level <= Level::Greedy ? kGreedyWeights : fitted_weights(settings)};
  // A turn moves the score further on a small board.
  if (settings.size.cells() <= kShortGameCells) style.exploration *= 3;
  switch (level) {
    case Level::Beginner:
      style.nodes = 1;
      style.noise = 2.5F;
      style.root = {.births = 8, .kept = 4, .most_actions = 4, .beam = 1};
      style.strikes = {.places = 1, .spare_targets = 0, .land_targets = 0};
      style.seeds = {.samples = 1};
      break;
    case Level::Greedy:
      style.nodes = 1;
      style.noise = 0.001F;
      style.root = {.births = 256, .kept = 4, .most_actions = 256, .beam = 1};
      style.strikes = {.places = 2, .spare_targets = 0, .land_targets = 0};
      style.seeds = {.samples = 6, .weighs_gain = false};
      break;
    case Level::Skilled:
      style.nodes = 1;
      style.noise = 0.001F;
      style.root = {.births = 128, .kept = 4, .most_actions = 256, .beam = 1};
      style.strikes = {.places = 3, .spare_targets = 3, .land_targets = 1};
      style.seeds = {.samples = 16};
      break;
    case Level::Expert:
    case Level::Planter:
    case Level::Raider:
      style.nodes = 8000;
      style.root = {.births = 256, .kept = 16, .most_actions = 256, .beam = 2};
      style.strikes = {.places = 4, .spare_targets = 6, .land_targets = 3};
      style.seeds = {.candidates = 3, .rounds = 1};
      break;
    case Level::Master:
      style.seeds.fits_seeds = true;
      break;
  }
  if (level == Level::Planter) style.strikes.land_targets = 0;
  if (level == Level::Raider) style.strikes.may_prefer_seeds = false;
  return style;
}

}  // namespace golad::ai
