#include "core/ai/search/style.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/ai/network/network_file.h"
#include "core/base/arithmetic.h"

namespace golad::ai {
namespace {

/// What sets one rank apart. docs/ranks.md has the matches that they are tuned by.
struct RankTraits {
  // In the small game.
  double sight;
  /// How far its weights are from counting only the next generation's cells, towards the fitted.
  float foresight;
  int births;
  std::int64_t nodes;

  // In a game for land.
  SeedSearch seeds;
  double land_targets;
  double answers = 0;
};

constexpr SeedSearch sampling(double samples, double sight = 1) {
  return {.candidates = 0, .samples = samples, .sight = sight};
}

constexpr SeedSearch foreseeing(int candidates, double fitted_seeds) {
  return {.candidates = candidates, .rounds = 1, .fitted_seeds = fitted_seeds};
}

// clang-format off
constexpr std::array<RankTraits, kRanks> kRankTraits{{
    {0.06, 0,     0,    1,      sampling(8, 0.56),   0},
    {0.22, 0,     16,   1,      sampling(8, 0.6),    0},
    {0.39, 0,     64,   1,      sampling(8, 0.64),   0},
    {0.62, 0,     256,  1,      sampling(8, 0.68),   0},
    {1,    0,     256,  1,      sampling(8, 0.715),  0.2},
    {1,    0.02F, 128,  1,      sampling(8, 0.755),  0.4},
    {1,    0.08F, 128,  1,      sampling(8, 0.797),  0.6},
    {1,    0.16F, 128,  1,      sampling(8, 0.845),  0.8},
    {1,    0.28F, 128,  1,      sampling(8, 0.905),  0.9},
    {1,    1,     128,  1,      sampling(8, 0.97),   1},
    {1,    1,     256,  1100,   sampling(11),        1.3},
    {1,    1,     256,  1850,   sampling(16),        1.6},
    {1,    1,     256,  2850,   sampling(22),        2},
    {1,    1,     256,  3450,   sampling(38),        2.5},
    {1,    1,     256,  5200,   sampling(120),       3},
    {1,    1,     256,  8000,   foreseeing(3, 0),    3, 0.1},
    {1,    1,     1024, 8200,   foreseeing(3, 0.2),  4, 0.3},
    {1,    1,     1024, 11'500, foreseeing(3, 0.5),  4, 0.52},
    {1,    1,     1024, 24'000, foreseeing(8, 0.7),  5, 0.76},
    {1,    1,     1024, 0,      {.fitted_seeds = 1}, 5, 1},
}};
// clang-format on

/// What sets the highest ranks apart, in a game that suits a network.
struct NetworkTraits {
  std::int64_t nodes_for_square;
  /// The network gains more on a board over 10×10. This is how far the rank holds back there, so
  /// that the steps between the ranks stay alike.
  double restraint;
};

constexpr std::array<NetworkTraits, 4> kNetworkTraits{{{24, 1}, {40, 0.5}, {100, 0}, {0, 0}}};

void fit_to_network(Style& style, const NetworkTraits& traits, const Settings& settings) {
  use_network(style, fitted_network(settings));
  const std::int64_t squares = settings.size.area();
  style.nodes = traits.nodes_for_square * squares;
  const double excess = 1 - std::sqrt(std::min(1.0, ratio(100, squares)));
  style.trust_in_network = static_cast<float>(1 - traits.restraint * excess);
}

Weights blended(Weights fitted, float foresight) {
  if (foresight == 1) return fitted;
  Weights weights = kGreedyWeights;
  const std::vector targets = numbers_in(fitted);
  for (std::size_t at = 0; float* number : numbers_in(weights))
    *number += foresight * (*targets[at++] - *number);
  return weights;
}

}  // namespace

bool has_network(Level level) { return rank_of(level) > kRanks - std::ssize(kNetworkTraits); }

void use_network(Style& style, std::shared_ptr<const Network> network) {
  style.network = std::move(network);
  // A network often prefers a turn that the weights rank low, and its first score is worth keeping.
  style.root.scored = 300;
  style.inner.scored = 24;
  style.exploration = 0.05F;
  style.inertia = 0.3F;
  style.odds_of_score = 2;
}

Style style_of(Level level, const Settings& settings) {
  const int rank = rank_of(level);
  const RankTraits& traits = kRankTraits[rank - 1];
  Style style{blended(fitted_weights(settings), traits.foresight), traits.nodes, traits.sight};
  // A turn moves the score further on a small board.
  if (settings.size.cells() <= kShortGameCells) style.exploration *= 3;
  const bool searches = rank > rank_of(Level::Skilled);
  // Chance decides only between turns that are as good as equal.
  style.noise = searches ? 0 : 0.001F;
  style.root.births = traits.births;
  if (rank <= rank_of(Level::Expert)) {
    style.root.kept = searches ? 16 : 4;
    style.root.beam = searches ? 2 : 1;
  }
  if (has_network(level) && suits_network(settings))
    fit_to_network(style, kNetworkTraits[rank - 1 - (kRanks - kNetworkTraits.size())], settings);
  style.seeds = traits.seeds;
  // The named levels have 1, 2, 3, 4 and 6 places, and glance at 0, 0, 3, 6 and 14 more.
  constexpr std::array<int, kRanks> kPlaces{1, 1, 1, 2, 2, 2, 2, 3, 3, 3,
                                            3, 3, 4, 4, 4, 4, 5, 5, 6, 6};
  constexpr std::array<int, kRanks> kSpare{0, 0, 0, 0, 0, 1, 2, 1, 2,  3,
                                           4, 5, 3, 4, 5, 6, 6, 9, 10, 14};
  // A board for a wide rule has too few places for their choice alone to set the ranks apart.
  constexpr std::array<int, kRanks> kWideRounds{4,  5,  6,  7,  8,  10, 12, 15, 18, 22,
                                                26, 30, 34, 39, 44, 48, 54, 61, 68, 76};
  // There, many small strikes beat a few large ones, however blindly they are aimed.
  constexpr std::array<int, kRanks> kWidePlaces{1, 1, 1, 2, 2, 2, 3, 3, 4, 4,
                                                4, 5, 5, 5, 6, 6, 6, 6, 6, 6};
  const bool is_wide = settings.automaton.rule.wide != nullptr;
  style.strikes = {.places = (is_wide ? kWidePlaces : kPlaces)[rank - 1],
                   .spare_targets = kSpare[rank - 1],
                   .rounds = is_wide ? kWideRounds[rank - 1] : kStrikeRounds,
                   .land_targets = level == Level::Planter ? 0 : traits.land_targets,
                   .answers = level == Level::Planter ? 0 : traits.answers,
                   .may_prefer_seeds = level != Level::Raider};
  return style;
}

}  // namespace golad::ai
