#pragma once

#include "core/ai/ai.h"
#include "core/ai/evaluation/weights.h"
#include "core/ai/network/network.h"

// How the engine plays. Each level is a `Style`; matches and training make others.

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
  /// Turns for the network to score, if that is more than are kept.
  int scored = 0;
};

/// How to choose the place for a seed.
struct SeedSearch {
  /// It plays on from each of so many of the best squares, for up to so many rounds.
  int candidates = 32;
  int rounds = 12;
  /// With no candidates, it takes the best of so many open squares, on average. They are drawn from
  /// this share of them, the nearest to its own land.
  double samples = 0;
  double sight = 1;
  /// The share of its seeds for which it searches for the shape that suits the place.
  double fitted_seeds = 0;
};

/// How to choose where to strike, and with how much. The strike itself is the same for all, but
/// under a wide rule.
struct StrikeStyle {
  /// Where nothing grows: the places that share a turn's actions, and how many more it glances at
  /// to choose them.
  int places = 6;
  int spare_targets = 14;
  /// The rounds of a strike's search.
  int rounds = kStrikeRounds;

  /// In a game for land: the targets that it glances at on average, and what it takes a seed's gain
  /// to be worth next to a strike's.
  double land_targets = 5;
  double worth_of_seed = 0.965;

  /// The share of the last player's places at which it first tries a small strike.
  double answers = 0;

  /// Whether it plants even though a strike would gain something.
  bool may_prefer_seeds = true;
};

struct Style {
  Weights weights;
  /// The style's own limit on nodes, or 0 for none. The first position is always weighed.
  std::int64_t nodes = 0;
  /// The share of the squares in play that it looks at. They lie around one of an opponent's cells.
  double sight = 1;
  /// Each score is off by up to this much, at random.
  float noise = 0;
  /// Whether it ever spends more actions than a turn brings.
  bool banks = true;

  Breadth root{.births = 1024, .kept = 48, .most_actions = 256, .beam = 4};
  Breadth inner{.births = 96, .kept = 12, .most_actions = 4, .beam = 1};
  /// How readily the search leaves the best line for one that it knows less of.
  float exploration = 0.05F;
  /// How much of a searched turn's value stays its candidate score, which steadies the search.
  float inertia = 0.1F;
  /// How much a turn's value is doubted for having been searched little.
  float doubt = 0.15F;

  /// The log odds of a win for each unit of a searched score, as fitted to self-play.
  double odds_of_score = 1.4;

  /// If there is one, it scores the turns that `weights` have picked out.
  std::shared_ptr<const Network> network{};
  /// How much of a turn's score is then the network's.
  float trust_in_network = 1;

  // On boards too large for the search.
  StrikeStyle strikes{};
  SeedSearch seeds{};
};

/// Whether it plays with a network, in the games that suit one.
[[nodiscard]] bool has_network(Level level);

/// Gives `style` that network, and the search that suits one.
void use_network(Style& style, std::shared_ptr<const Network> network);

[[nodiscard]] Style style_of(Level level, const Settings& settings);

/// `think`, with a style in place of the request's level.
[[nodiscard]] TurnAdvice think(const Situation& situation, const ThinkRequest& request,
                               const Style& style);

}  // namespace golad::ai
