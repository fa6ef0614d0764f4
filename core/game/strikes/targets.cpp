#include "core/game/strikes/targets.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace golad {
namespace {

constexpr std::size_t kTargetsWeighedForHints = 8;
constexpr std::size_t kMostHints = 4;

/// The open land that goes to one block of a frontier.
struct Stake {
  Point block;
  double land = 0;
  /// The sum of the ways to that land, each of the length of its share of it.
  double x = 0;
  double y = 0;
};

/// Of the opponents' blocks, from a sample of the board.
std::vector<Stake> stakes_in(const StrikeField& field) {
  constexpr std::int64_t kSamplesASide = 40;
  const Size size = field.settings.size;
  const double reach =
      field.growth->speed * static_cast<double>(field.horizon + field.generations_after);
  std::vector<Stake> stakes(field.frontier.size());
  for_each_point(Rect::of({kSamplesASide, kSamplesASide}), [&](Point at) {
    const Point sample{(2 * at.x + 1) * size.width / (2 * kSamplesASide),
                       (2 * at.y + 1) * size.height / (2 * kSamplesASide)};
    const Point block{sample.x / field.block_side, sample.y / field.block_side};
    if (stakes.empty() || field.cells_in(block, true) + field.cells_in(block, false) > 0) return;
    std::pair nearest(std::numeric_limits<std::int64_t>::max(), std::size_t{0});
    for (std::size_t each = 0; each < stakes.size(); ++each) {
      const std::int64_t squared =
          squared_distance(field.way_between(field.frontier[each].center, sample), {});
      if (squared < nearest.first) nearest = {squared, each};
    }
    const FrontierBlock& owner = field.frontier[nearest.second];
    const double distance = std::sqrt(static_cast<double>(nearest.first + 1));
    if (owner.is_ours || distance > reach) return;
    const Point way = field.way_between(owner.center, sample);
    const double land = field.chance_to_keep(distance);
    Stake& stake = stakes[nearest.second];
    stake = {owner.center, stake.land + land,
             stake.x + land * static_cast<double>(way.x) / distance,
             stake.y + land * static_cast<double>(way.y) / distance};
  });
  std::erase_if(stakes, [](const Stake& stake) { return stake.land == 0; });
  return stakes;
}

std::vector<Point> targets_for_land(const StrikeField& field, std::size_t count) {
  // If all of a rim's land lies one way, the place is so far out that way.
  constexpr double kStandOff = 14;
  std::vector stakes = stakes_in(field);
  std::vector<Point> places;
  while (places.size() < count && !stakes.empty()) {
    const auto is_near = [&](Point block, const Stake& stake) {
      return squared_distance(field.way_between(block, stake.block), {}) <=
             2 * kStrikeRadius * kStrikeRadius;
    };
    Stake best;
    for (const Stake& middle : stakes) {
      Stake sum{middle.block};
      for (const Stake& stake : stakes) {
        if (!is_near(middle.block, stake)) continue;
        const Point way = field.way_between(middle.block, stake.block);
        sum.land += stake.land;
        sum.x += stake.land * static_cast<double>(way.x) + kStandOff * stake.x;
        sum.y += stake.land * static_cast<double>(way.y) + kStandOff * stake.y;
      }
      if (sum.land > best.land) best = sum;
    }
    std::erase_if(stakes, [&](const Stake& stake) { return is_near(best.block, stake); });
    const Point place =
        best.block + Point{std::llround(best.x / best.land), std::llround(best.y / best.land)};
    const bool is_on_board =
        field.settings.automaton.edges == Edges::Wrap || field.board->bounds().contains(place);
    places.push_back(is_on_board ? wrapped(place, field.settings.size) : best.block);
  }
  return places;
}

std::vector<Point> targets_for_cells(const StrikeField& field, std::size_t count) {
  const Rect blocks = Rect::of(field.counts[0].size);
  const std::int64_t reach = (kStrikeRadius - 2) / field.block_side;
  std::vector<std::pair<int, Point>> ranked;
  for_each_point(blocks, [&](Point block) {
    if (field.cells_in(block, true) + field.cells_in(block, false) == 0) return;
    const auto [ours, theirs] = field.cells_around(block, reach);
    // An opponent's cell that is turned counts twice, and it takes own cells nearby to turn it.
    ranked.emplace_back(4 * theirs + ours + 2 * std::min(ours, theirs), block);
  });
  std::ranges::stable_sort(ranked, std::greater{}, &std::pair<int, Point>::first);
  std::vector<Point> places;
  for (const auto& [promise, block] : ranked) {
    if (places.size() == count) break;
    const Rect cells = Rect::of_block(block, field.block_side);
    const Point place = intersection(cells, field.board->bounds()).center();
    const auto is_near = [&](Point other) {
      return squared_distance(field.way_between(place, other), {}) <
             4 * kStrikeRadius * kStrikeRadius;
    };
    if (std::ranges::none_of(places, is_near)) places.push_back(place);
  }
  return places;
}

}  // namespace

std::vector<Point> likely_targets(const StrikeField& field, std::size_t count) {
  return field.growth != nullptr ? targets_for_land(field, count) : targets_for_cells(field, count);
}

std::vector<StrikeSearch> glance_at_targets(const StrikeField& field, std::size_t count,
                                            std::int64_t actions,
                                            const std::function<bool()>& go_on) {
  std::vector<StrikeSearch> searches;
  for (const Point place : likely_targets(field, count)) {
    StrikeSearch& search = searches.emplace_back(field, place, actions);
    search.improve();
    while (go_on() && search.rounds() < kGlanceRounds) search.improve();
  }
  std::ranges::stable_sort(searches, std::greater{},
                           [](const StrikeSearch& search) { return search.best().gain; });
  return searches;
}

std::int64_t usual_strike_actions(const Settings& settings) {
  constexpr std::int64_t kFewForOneStrike = 10;
  if (const Growth* growth = growth_in(settings)) return growth->seed_cells;
  const std::int64_t actions = settings.actions_per_turn;
  return actions <= kFewForOneStrike
             ? actions
             : std::max(kFewForOneStrike / 2, ceil_div(actions, most_strikes_in_turn(settings)));
}

std::vector<Strike> hinted_strikes(const StrikeField& field, const WorkContext& context) {
  std::vector<Strike> strikes;
  for (const StrikeSearch& search :
       glance_at_targets(field, kTargetsWeighedForHints, usual_strike_actions(field.settings),
                         [&] { return !context.is_stopped(); })) {
    Strike found = search.best();
    // A place that gains far less than the best is no advice.
    const double least = strikes.empty() ? 0 : strikes[0].gain / 3;
    if (strikes.size() < kMostHints && !found.actions.empty() && found.gain >= least)
      strikes.push_back(std::move(found));
  }
  return strikes;
}

}  // namespace golad
