#include "core/ai/search/knobs.h"

namespace golad::ai {

Style style_of(Level level, const Settings& settings) {
  Style style{level <= Level::Greedy ? kGreedyWeights : fitted_weights(settings)};
  // A turn moves the score further on a small board.
  if (settings.size.cells() <= kSmallBoardCells) style.exploration *= 3;
  switch (level) {
    case Level::Beginner:
      style.nodes = 1;
      style.noise = 2.5F;
      style.root = {8, 4, 4, 1};
      style.horizon = 0;
      style.nodes_per_action = 100;
      break;
    case Level::Greedy:
      style.nodes = 1;
      style.noise = 0.001F;
      style.root = {256, 4, 256, 1};
      style.horizon = 0;
      style.nodes_per_action = 8000;
      break;
    case Level::Skilled:
      style.nodes = 1;
      style.noise = 0.001F;
      style.root = {128, 4, 256, 1};
      style.horizon = 15;
      style.nodes_per_action = 1200;
      break;
    case Level::Expert:
      style.nodes = 8000;
      style.root = {256, 16, 256, 2};
      style.nodes_per_action = 3000;
      break;
    case Level::Master:
      break;
  }
  return style;
}

}  // namespace golad::ai
