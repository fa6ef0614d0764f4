#pragma once

#include "core/ai/ai.h"
#include "core/ai/evaluation/weights.h"

// The engine's knobs. A level is one setting of them; matches and training use others.

namespace golad::ai {

/// How widely to look for turns in one position.
struct Breadth {
  /// Combinations of a target and two sacrifices to weigh.
  int births = 0;
  /// Turns to keep for the search.
  int kept = 0;
  /// The longest turn, and how many of the best shorter ones are tried with an action more.
  int most_actions = 0;
  int beam = 1;
};

/// How to choose the place for a seed.
struct Settling {
  /// If not 0, it takes the best of so many open squares, drawn at random.
  int samples = 0;
  /// Of those: the one that gains most, and not the one with the most room.
  bool weighs_gain = true;
  /// Otherwise it plays on from each of so many of the best squares, for up to so many rounds.
  int prospects = 32;
  int rounds = 12;
};

struct Knobs {
  Weights weights;
  /// Its own limit, or 0 for none. Any search weighs the turns of the first position.
  std::int64_t nodes = 0;
  /// Each score is off by up to this much, at random.
  float noise = 0;
  /// Whether it ever spends more actions than a turn brings.
  bool banks = true;

  Breadth root{.births = 1024, .kept = 48, .most_actions = 256, .beam = 4};
  Breadth inner{.births = 96, .kept = 12, .most_actions = 4, .beam = 1};
  /// How readily the search leaves the best line for one that it knows less of.
  float exploration = 0.05F;
  /// How much of a searched turn's value stays its first score, which steadies the search.
  float inertia = 0.1F;
  /// How much a turn's value is doubted for having been searched little.
  float doubt = 0.15F;

  /// On boards too large for the search: the generations to look past the turn's own, and the limit
  /// that replaces `nodes` there.
  std::int64_t horizon = 30;
  std::int64_t nodes_per_action = 0;

  Settling settling{};
};

[[nodiscard]] Knobs knobs_of(Level level, const Settings& settings);

/// `think`, with this in place of the request's level.
[[nodiscard]] Advice think(const Situation& situation, const Request& request, const Knobs& knobs);

}  // namespace golad::ai
