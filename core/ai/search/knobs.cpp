#include "core/ai/search/knobs.h"

namespace golad::ai {

Knobs knobs_of(Level level, const Settings& settings) {
  Knobs knobs{level <= Level::Greedy ? kGreedyWeights : fitted_weights(settings)};
  // A turn moves the score further on a small board.
  if (settings.size.cells() <= kSmallBoardCells) knobs.exploration *= 3;
  switch (level) {
    case Level::Beginner:
      knobs.nodes = 1;
      knobs.noise = 2.5F;
      knobs.root = {.births = 8, .kept = 4, .most_actions = 4, .beam = 1};
      knobs.horizon = 0;
      knobs.nodes_per_action = 100;
      knobs.settling = {.samples = 1};
      break;
    case Level::Greedy:
      knobs.nodes = 1;
      knobs.noise = 0.001F;
      knobs.root = {.births = 256, .kept = 4, .most_actions = 256, .beam = 1};
      knobs.horizon = 0;
      knobs.nodes_per_action = 8000;
      knobs.settling = {.samples = 6, .weighs_gain = false};
      break;
    case Level::Skilled:
      knobs.nodes = 1;
      knobs.noise = 0.001F;
      knobs.root = {.births = 128, .kept = 4, .most_actions = 256, .beam = 1};
      knobs.horizon = 15;
      knobs.nodes_per_action = 1200;
      knobs.settling = {.samples = 16};
      break;
    case Level::Expert:
      knobs.nodes = 8000;
      knobs.root = {.births = 256, .kept = 16, .most_actions = 256, .beam = 2};
      knobs.nodes_per_action = 3000;
      knobs.settling = {.prospects = 3, .rounds = 1};
      break;
    case Level::Master:
      break;
  }
  return knobs;
}

}  // namespace golad::ai
