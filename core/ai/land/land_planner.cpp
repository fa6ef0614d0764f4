#include <algorithm>
#include <cmath>

#include "core/ai/engines.h"
#include "core/ai/evaluation/chances.h"
#include "core/ai/land/claims.h"
#include "core/ai/strikes/turn_plan.h"
#include "core/base/random.h"
#include "core/base/vector_of.h"
#include "core/game/gestures/places.h"
#include "core/game/gestures/stamps.h"

namespace golad::ai {
namespace {

/// More seeds in a turn would find no room on the grid.
constexpr std::int64_t kMostSeeds = 256;
/// Seeds for each player and turn that are foreseen. Any more would add little but time.
constexpr std::int64_t kMostForeseenSeeds = 4;
constexpr std::size_t kPlacesToSuggest = 5;

/// The share of the limits that a turn's strikes may take.
constexpr double kStrikesShare = 0.7;

/// A strike must gain what so many actions would in a seed. Less is mostly luck that does not last.
constexpr double kLeastActionsOfGain = 1.5;

/// Actions that are too few for a seed are banked, and by then there is less land left.
constexpr double kWorthOfBanked = 0.7;
/// What a seed or the end of a turn costs in `Claims`, next to weighing one square.
constexpr std::int64_t kSquaresOfSurvey = 30;

/// So many squares are weighed in the time that a strike takes to try one set of cells.
constexpr std::int64_t kSquaresOfNode = 8;

struct RatedSquare {
  int gain = 0;
  Point square;
};

/// A first seed, and the game as it would go on from there.
struct SeedCandidate {
  Point square;
  Claims claims;
  /// The mover's worth, summed over the rounds that have been foreseen.
  std::int64_t worth = 0;
};

template <class Choice, class Value>
std::vector<Point> ranked_squares(std::vector<Choice> choices, Value Choice::*value) {
  std::ranges::stable_sort(choices, std::greater{}, value);
  return vector_of(choices, &Choice::square);
}

class LandPlanner {
 public:
  LandPlanner(const Situation& situation, const Growth& growth, const Style& style,
              std::uint64_t seed, ThinkingLimits& limits)
      : settings_(situation.settings),
        standing_(situation.standing),
        growth_(growth),
        search_(style.seeds),
        strikes_(style.strikes),
        random_(seed),
        targets_(drawn_count(strikes_.land_targets)),
        limits_(limits),
        plan_(situation,
              style.banks ? standing_.actions_held(settings_) : settings_.actions_per_turn, limits),
        seeds_a_turn_(std::min(settings_.actions_per_turn / growth.seed_cells, kMostForeseenSeeds)),
        claims_(survey_land()) {}

  TurnAdvice plan(const std::vector<Action>& last_actions) {
    if (strikes_.answers > 0) answer(last_actions);
    for (int made = 0;
         made <= seeds_a_turn_ && !limits_.is_spent(kStrikesShare) && strike_if_it_pays(); ++made)
      claims_ = survey_land();
    const std::int64_t seeds = std::min(plan_.actions_left() / growth_.seed_cells, kMostSeeds);
    std::vector<Point> places;
    for (std::int64_t planted = 0; planted < seeds; ++planted) {
      const std::vector squares =
          search_.candidates == 0 ? best_of_sample()
                                  : best_by_foresight(seeds - planted, ratio(planted + 1, seeds));
      if (planted == 0) places = places_to_suggest(squares);
      if (std::ranges::none_of(squares, [&](Point square) { return plant(square); })) break;
    }
    // A hint that only strikes still shows where a seed would go.
    if (seeds == 0 && search_.candidates > 0)
      places = places_to_suggest(
          ranked_squares(best_squares(claims_, search_.candidates, 2), &RatedSquare::gain));
    claims_.end_turn();
    TurnAdvice advice = plan_.finish();
    advice.places = std::move(places);
    Standing after = standing_;
    after.seats[after.mover].banked = settings_.passing == Passing::Bank ? plan_.actions_left() : 0;
    advice.chances = chances_of_land(claims_.secured(), claims_.mover(), claims_.turns_left(),
                                     after, settings_, growth_);
    return advice;
  }

 private:
  /// A whole number whose mean is `count`.
  int drawn_count(double count) {
    constexpr int kParts = 1000;
    return static_cast<int>(count + ratio(random_.between(0, kParts - 1), kParts));
  }

  [[nodiscard]] Claims survey_land() const {
    return {LandMap(plan_.board(), settings_, standing_, growth_), settings_, standing_,
            static_cast<int>(seeds_a_turn_)};
  }

  /// What an action gains in the best seed, in cells of lead.
  [[nodiscard]] double worth_of_action() const {
    const std::vector best = best_squares(claims_, 1, 2);
    return best.empty() ? 0
                        : claims_.cells_in(best[0].gain) * growth_.density /
                              static_cast<double>(growth_.seed_cells);
  }

  /// Two cells at a young colony often gain more than they cost, but a glance seldom finds them.
  void answer(const std::vector<Action>& last_actions) {
    constexpr std::int64_t kActions = 2;
    const double least = kLeastActionsOfGain * worth_of_action();
    std::int64_t made = 0;
    for (const Rect place : places_of(last_actions)) {
      if (made > seeds_a_turn_ || plan_.actions_left() < kActions ||
          limits_.is_spent(kStrikesShare))
        break;
      if (drawn_count(strikes_.answers) > 0 &&
          plan_.strike(place.center(), kActions, kStrikesShare, least))
        ++made;
    }
    if (made > 0) claims_ = survey_land();
  }

  /// Makes the strike that gains most over what its actions would gain in seeds, if any does.
  bool strike_if_it_pays() {
    const std::int64_t left = std::min(plan_.actions_left(), kMostStrikeActions);
    if (targets_ == 0 || left == 0) return false;
    const double price = strikes_.worth_of_seed * worth_of_action();
    const bool can_bank =
        settings_.passing == Passing::Bank && standing_.turns_left(settings_) > settings_.players;
    const auto worth_of_rest = [&](std::int64_t rest) {
      const auto odd = static_cast<double>(rest % growth_.seed_cells);
      return price * (static_cast<double>(rest) - odd + (can_bank ? kWorthOfBanked * odd : 0));
    };
    double best = strikes_.may_prefer_seeds ? worth_of_rest(left) : 0;
    std::optional<std::pair<Point, std::int64_t>> chosen;
    for (const StrikeSearch& search : plan_.glance(targets_, left, kStrikesShare)) {
      for (std::int64_t actions = 1; actions <= left; ++actions) {
        const Strike found = search.best(actions);
        const double worth = found.gain + worth_of_rest(left - actions);
        if (found.gain <= price * kLeastActionsOfGain || worth <= best) continue;
        best = worth;
        chosen = {found.place, actions};
      }
    }
    return chosen && plan_.strike(chosen->first, chosen->second, kStrikesShare);
  }
  void spend(std::int64_t squares) const {
    unspent_squares_ += squares;
    limits_.spend(unspent_squares_ / kSquaresOfNode);
    unspent_squares_ %= kSquaresOfNode;
  }

  [[nodiscard]] RatedSquare weigh(const Claims& claims, Point square) const {
    spend(1);
    return {claims.gain_at(square), square};
  }

  [[nodiscard]] std::vector<Point> best_of_sample() {
    std::vector<Point> open;
    for_each_point(claims_.squares(), [&](Point square) {
      if (claims_.is_open(square)) open.push_back(square);
    });
    std::ranges::stable_sort(open, {}, [&](Point square) { return claims_.way_from_home(square); });
    open.resize(
        static_cast<std::size_t>(std::ceil(search_.sight * static_cast<double>(open.size()))));
    std::vector<RatedSquare> squares;
    for (int left = drawn_count(search_.samples); left > 0 && !open.empty(); --left)
      squares.push_back(weigh(claims_, random_.any_of(open)));
    return ranked_squares(std::move(squares), &RatedSquare::gain);
  }

  /// The best open squares that lie well apart: first on a wide mesh, and then around those.
  [[nodiscard]] std::vector<RatedSquare> best_squares(const Claims& claims, std::size_t count,
                                                      std::int64_t mesh) const {
    constexpr std::int64_t kLeastSquaredGap = 9;
    std::vector<RatedSquare> squares;
    for (; squares.empty() && mesh > 0; --mesh) {
      for_each_point(claims.squares(), [&](Point square) {
        const bool is_on_mesh = square.y % mesh == 0 && (square.x + square.y / mesh) % mesh == 0;
        if (is_on_mesh && claims.is_open(square)) squares.push_back(weigh(claims, square));
      });
    }
    std::vector<RatedSquare> best;
    while (best.size() < count && !squares.empty()) {
      const RatedSquare coarse = std::ranges::max(squares, {}, &RatedSquare::gain);
      RatedSquare fine = coarse;
      for_each_point(intersection(Rect::around(coarse.square, 1), claims.squares()),
                     [&](Point square) {
                       if (!claims.is_open(square)) return;
                       fine = std::ranges::max(fine, weigh(claims, square), {}, &RatedSquare::gain);
                     });
      best.push_back(fine);
      std::erase_if(squares, [&](const RatedSquare& rated) {
        return squared_distance(rated.square, fine.square) < kLeastSquaredGap;
      });
    }
    return best;
  }

  /// A strike on one of the last turn's seeds is foreseen as a seed next to it.
  [[nodiscard]] RatedSquare best_strike(const Claims& claims) const {
    RatedSquare best;
    for (const Point seed : claims.last_seeds()) {
      for_each_point(intersection(Rect::around(seed, 1), claims.squares()), [&](Point square) {
        if (square != seed)
          best = std::ranges::max(best, weigh(claims, square), {}, &RatedSquare::gain);
      });
    }
    return best;
  }

  /// The mover takes the most that each seed can.
  void finish_turn(Claims& claims, std::int64_t seeds) const {
    constexpr std::int64_t kMeshOfReplies = 3;
    for (; seeds > 0 && !limits_.is_overdue(); --seeds) {
      RatedSquare best = best_strike(claims);
      for (const RatedSquare& rated : best_squares(claims, 1, kMeshOfReplies))
        best = std::ranges::max(best, rated, {}, &RatedSquare::gain);
      if (best.gain > 0) claims.plant(best.square);
      spend(kSquaresOfSurvey);
    }
    claims.end_turn();
    spend(kSquaresOfSurvey);
  }

  /// Plays each candidate on, a round at a time, until this share of the limits is spent. False if
  /// the round could not be finished for all of them, and then none has changed in worth.
  bool foresee_round(std::vector<SeedCandidate>& candidates, std::int64_t first_seeds,
                     double share) const {
    std::vector<int> worths;
    for (SeedCandidate& candidate : candidates) {
      Claims& claims = candidate.claims;
      if (claims.turns_left() == 0 || limits_.is_spent(share)) return false;
      finish_turn(claims, first_seeds);
      while (claims.turns_left() > 0 && claims.mover() != standing_.mover)
        finish_turn(claims, seeds_a_turn_);
      worths.push_back(claims.worth_for(standing_.mover));
    }
    if (limits_.is_overdue()) return false;
    for (std::size_t at = 0; at < candidates.size(); ++at) candidates[at].worth += worths[at];
    return true;
  }

  [[nodiscard]] std::vector<Point> best_by_foresight(std::int64_t seeds, double share) const {
    std::vector<SeedCandidate> candidates;
    for (const RatedSquare& rated : best_squares(claims_, search_.candidates, 2)) {
      candidates.push_back({rated.square, claims_});
      candidates.back().claims.plant(rated.square);
    }
    std::int64_t first_seeds = std::min(seeds, kMostForeseenSeeds) - 1;
    for (int round = 0; round < search_.rounds && foresee_round(candidates, first_seeds, share);
         ++round)
      first_seeds = seeds_a_turn_;
    return ranked_squares(std::move(candidates), &SeedCandidate::worth);
  }

  [[nodiscard]] std::vector<Point> places_to_suggest(const std::vector<Point>& squares) const {
    constexpr std::int64_t kLeastSquaredGap = 36;
    std::vector<Point> taken;
    for (const Point square : squares) {
      const auto is_near = [&](Point other) {
        return squared_distance(square, other) < kLeastSquaredGap;
      };
      if (taken.size() < kPlacesToSuggest && std::ranges::none_of(taken, is_near))
        taken.push_back(square);
    }
    for (Point& square : taken) square = claims_.cells_of(square).center();
    return taken;
  }

  /// False if the real board does not allow it.
  bool plant(Point square) {
    const Point center = claims_.cells_of(square).center();
    if (!(drawn_count(search_.fitted_seeds) > 0 &&
          plan_.plant_fittest(center, growth_.seed_cells)) &&
        !plant_any_seed(center))
      return false;
    claims_.plant(square);
    return true;
  }

  bool plant_any_seed(Point center) {
    // One shape each time could be learned, with the cells that undo it.
    const Stamp seed{"", random_.any_of(growth_.seeds)};
    const Board& board = plan_.board();
    const Rect place = pushed_into(seed.place_at(center), board.bounds());
    return plan_.plant(
        planting_of(seed, board.copy(place), place.corner(), standing_.color_to_move()));
  }

  const Settings& settings_;
  const Standing& standing_;
  const Growth& growth_;
  const SeedSearch& search_;
  const StrikeStyle& strikes_;
  Random random_;
  const int targets_;
  ThinkingLimits& limits_;
  TurnPlan plan_;
  const std::int64_t seeds_a_turn_;
  Claims claims_;
  mutable std::int64_t unspent_squares_ = 0;
};

}  // namespace

TurnAdvice plan_land(const Situation& situation, const Growth& growth, const Style& style,
                     std::uint64_t seed, ThinkingLimits& limits) {
  return LandPlanner(situation, growth, style, seed, limits).plan(situation.last_actions);
}

}  // namespace golad::ai
