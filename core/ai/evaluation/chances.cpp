#include "core/ai/evaluation/chances.h"

#include <algorithm>
#include <utility>

#include "core/base/arithmetic.h"
#include "core/game/setup/scaling.h"

namespace golad::ai {
namespace {

/// Each player who is still in gets a chance that goes with e to the power of their strength.
template <class Strength>
Chances by_strength(const Standing& standing, Strength strength_of) {
  Chances chances{};
  double strongest = -HUGE_VAL;
  for (int player = 0; player < kMaxColors; ++player) {
    chances[player] = standing.seats[player].out ? -HUGE_VAL : strength_of(player);
    strongest = std::max(strongest, chances[player]);
  }
  double sum = 0;
  for (double& chance : chances) sum += chance = std::exp(chance - strongest);
  for (double& chance : chances) chance /= sum;
  return chances;
}

double players_in(const Standing& standing) {
  return static_cast<double>(std::ranges::count(standing.seats, false, &Standing::Seat::out));
}

double cells_of(int player, const Standing& standing) {
  return standing.population[player_color(player)].roughly();
}

/// The turns of others before this player's next.
std::int64_t wait_of(int player, int mover, const Settings& settings) {
  return floor_mod(player - mover, settings.players);
}

/// What the turns that are left do to a count, in cells.
struct CountFit {
  double by_action;
  /// More for each action of the very last turn, whose gains have no time to fade.
  double by_last_action;
  /// The chance part, for each root of a cell and a generation.
  double drift;
};

constexpr CountFit kSearchFit{11, 0, 0.85};

/// What a strike gains fades in long turns, and lasts in short ones.
CountFit fit_for_strikes(const Settings& settings) {
  // Under a wide rule, cells come and go by whole creatures.
  if (const Rule& rule = settings.automaton.rule; rule.wide != nullptr)
    return {8, 0, 0.5 * static_cast<double>(rule.range())};
  const double fading = std::min(ratio(settings.generations_per_turn - 1, 7), 1.0);
  return {std::lerp(3.7, 1, fading), 8 * fading, std::lerp(0.85, 0.4, fading)};
}

/// The count to expect, in units of what the remaining generations will add or take by chance.
double strength_at_count(int player, const Standing& standing, const Settings& settings,
                         const CountFit& fit) {
  const std::int64_t turns = standing.turns_left(settings);
  const std::int64_t own_turns =
      (turns - wait_of(player, standing.mover, settings) + settings.players - 1) / settings.players;
  const double expected = cells_of(player, standing) + static_cast<double>(settings.komi[player]) +
                          (fit.by_action * static_cast<double>(own_turns) +
                           (player == settings.players - 1 ? fit.by_last_action : 0)) *
                              static_cast<double>(settings.actions_per_turn);
  const auto generations =
      static_cast<double>(turns * settings.generations_per_turn + settings.final_generations + 1);
  const double cells = (standing.population.total().roughly() + 1) / players_in(standing);
  return expected / (fit.drift * std::sqrt(cells * generations));
}

/// In a game to the death, a lead means little while the others have many cells for each action.
double weight_of_lead(const Standing& standing, const Settings& settings) {
  constexpr double kCellsThatHalveIt = 24;
  double all = 0;
  double most = 0;
  for (int player = 0; player < settings.players; ++player) {
    if (standing.seats[player].out) continue;
    all += cells_of(player, standing);
    most = std::max(most, cells_of(player, standing));
  }
  const double work = (all - most) / static_cast<double>(settings.actions_per_turn);
  return 1 / (1 + std::pow(work / kCellsThatHalveIt, 2));
}

/// Pairs are the factors of the part of the game that is left, and of its square.
struct LandFit {
  /// How much of a lead in land, or in komi, the rest of the game takes back.
  std::array<double, 2> land_lost;
  double komi_lost;
  /// What the last turn gains, and how much more an earlier one does.
  double last_turn_gain;
  std::array<double, 2> turn_gain;
  /// The spread that later turns add, and that of the frontiers' own growth.
  double by_turns;
  double by_growth;
};

constexpr LandFit kDuelFit{{-0.26, -0.18}, -0.35, 0.15, {0, 1.2}, 0.32, 4.3};
constexpr LandFit kCrowdFit{{0.2, 0.46}, 0, 0, {0.47, 0.31}, 0.33, 0.35};

}  // namespace

Chances chances_of_result(const Standing& standing, const Settings& settings) {
  Chances chances{};
  if (const auto winner = standing.result->winner) {
    chances[index_of(*winner) - 1] = 1;
    return chances;
  }
  const double left = players_in(standing);
  for (int player = 0; player < settings.players; ++player) {
    if (left == 0) chances[player] = 1.0 / settings.players;
    if (!standing.seats[player].out) chances[player] = 1 / left;
  }
  return chances;
}

Chances chances_of_search(double odds, int player, const Standing& standing,
                          const Settings& settings) {
  // Against several, the search takes them to be allies, and foretells less than the cells do.
  const bool is_duel = players_in(standing) == 2 && !standing.seats[player].out;
  return by_strength(standing, [&](int each) {
    const double lead = is_duel && each == player ? odds : 0;
    if (settings.ends_in_count())
      return lead + strength_at_count(each, standing, settings, kSearchFit);
    const double by_cells = 12.0 / settings.players * std::log1p(cells_of(each, standing)) +
                            (each == standing.mover ? 0.35 : 0);
    return weight_of_lead(standing, settings) * (is_duel ? lead : by_cells);
  });
}

Chances chances_of_cells(const Standing& standing, const Settings& settings) {
  return by_strength(standing, [&](int each) {
    if (settings.ends_in_count()) {
      // The first turns say little.
      const double left =
          ratio(standing.turns_left(settings), settings.round_limit * settings.players);
      return (1 - std::pow(left, 6)) *
             strength_at_count(each, standing, settings, fit_for_strikes(settings));
    }
    return weight_of_lead(standing, settings) * 7 / (players_in(standing) - 1) *
           std::log1p(cells_of(each, standing));
  });
}

Chances chances_of_land(const Shares& secured, int mover, std::int64_t turns_left,
                        const Standing& standing, const Settings& settings, const Growth& growth) {
  const LandFit& fit = settings.players == 2 ? kDuelFit : kCrowdFit;
  const auto turns = static_cast<double>(settings.round_limit * settings.players);
  const double left = static_cast<double>(turns_left) / turns;
  const auto polynomial = [](std::array<double, 2> terms, double part) {
    return part * (terms[0] + part * terms[1]);
  };
  const double seeds = ratio(settings.actions_per_turn, growth.seed_cells);
  const double spread = fit.by_turns * left / turns / std::sqrt(seeds) +
                        fit.by_growth / std::sqrt(settings.size.cells());
  const double worth_of_turn = worth_of_first_turn(settings);
  // The first turns say little.
  const double trust = 1 - std::pow(left, 4);
  return by_strength(standing, [&](int each) {
    double share = secured[each] * (1 - polynomial(fit.land_lost, left)) +
                   share_covered(static_cast<double>(settings.komi[each]), settings.size, growth) *
                       (1 - fit.komi_lost * left);
    double banked = ratio(standing.seats[each].banked, settings.actions_per_turn);
    for (std::int64_t turn = turns_left - wait_of(each, mover, settings); turn > 0;
         turn -= settings.players) {
      share += (fit.last_turn_gain + polynomial(fit.turn_gain, static_cast<double>(turn) / turns)) *
               worth_of_turn * (1 + std::exchange(banked, 0));
    }
    return trust * share / spread;
  });
}

}  // namespace golad::ai
