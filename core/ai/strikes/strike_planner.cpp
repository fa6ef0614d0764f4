#include <algorithm>

#include "core/ai/engines.h"
#include "core/ai/evaluation/chances.h"
#include "core/ai/strikes/turn_plan.h"
#include "core/base/vector_of.h"
#include "core/game/strikes/targets.h"

namespace golad::ai {
namespace {

/// The share of the limits for choosing places.
constexpr double kChoosingShare = 0.25;

/// The best first.
std::vector<Point> choose_places(TurnPlan& plan, const StrikeStyle& style, std::int64_t places,
                                 std::int64_t actions) {
  if (style.spare_targets == 0) return likely_targets(plan.field(), places);
  return vector_of(plan.glance(places + style.spare_targets, actions, kChoosingShare),
                   [](const StrikeSearch& search) { return search.best().place; });
}

}  // namespace

TurnAdvice plan_strikes(const Situation& situation, const Style& style, ThinkingLimits& limits) {
  const Settings& settings = situation.settings;
  const Standing& standing = situation.standing;
  std::int64_t actions = style.banks ? standing.actions_held(settings) : settings.actions_per_turn;
  // A whole turn is worth swapping for, and none leaves blue the first move.
  if (standing.may_be_swapped(settings)) actions = (actions + 1) / 2;
  TurnPlan plan(situation, actions, limits, style.strikes.rounds);
  if (const std::int64_t left = plan.actions_left(); left > 0) {
    // A turn that allows more strikes than master's usual gets more from every level.
    const std::int64_t wanted = std::min(
        style.strikes.places * most_strikes_in_turn(settings) / StrikeStyle().places, left);
    const std::vector places = choose_places(plan, style.strikes, wanted, ceil_div(left, wanted));
    const std::int64_t count = std::min<std::int64_t>(wanted, std::ssize(places));
    for (std::int64_t done = 0, at = 0;
         done < count && at < std::ssize(places) && plan.actions_left() > 0; ++at) {
      const double share = std::lerp(kChoosingShare, 1, ratio(done + 1, count));
      if (plan.strike(places[at], ceil_div(plan.actions_left(), count - done), share)) ++done;
      if (limits.is_spent()) break;
    }
  }
  TurnAdvice advice = plan.finish();
  advice.chances = chances_of_cells(standing, settings);
  return advice;
}

}  // namespace golad::ai
