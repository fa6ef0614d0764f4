#include "core/ai/style.h"

namespace golad::ai {

Style style_of(Level level, const Settings& settings) {
  Style style{level <= Level::Greedy ? kGreedyWeights : fitted_weights(settings)};
  switch (level) {
    case Level::Beginner:
      style.nodes = 1;
      style.noise = 0.6F;
      style.root = {8, 4, 4, 1};
      style.horizon = 0;
      style.nodes_per_action = 100;
      break;
    case Level::Greedy:
      style.nodes = 1;
      style.noise = 0.001F;
      style.root = {256, 4, 256, 1};
      style.horizon = 0;
      style.nodes_per_action = 4000;
      break;
    case Level::Skilled:
      style.nodes = 1;
      style.noise = 0.001F;
      style.root = {128, 4, 256, 1};
      style.horizon = 10;
      style.nodes_per_action = 500;
      break;
    case Level::Expert:
      style.nodes = 8000;
      style.root = {256, 16, 256, 2};
      style.nodes_per_action = 2000;
      break;
    case Level::Master:
      break;
  }
  return style;
}

}  // namespace golad::ai
