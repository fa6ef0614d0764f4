#include <algorithm>

#include "core/ai/engines.h"
#include "core/ai/evaluation/chances.h"
#include "core/ai/land/claims.h"
#include "core/base/random.h"
#include "core/game/gestures/stamps.h"
#include "core/game/rules.h"

namespace golad::ai {
namespace {

/// More seeds in a turn would find no room on the grid.
constexpr std::int64_t kMostSeeds = 256;
/// Seeds for each player and turn that are foreseen. Any more would add little but time.
constexpr std::int64_t kMostForeseenSeeds = 4;
constexpr std::size_t kPlacesToSuggest = 5;
/// What a seed or the end of a turn costs in `Claims`, next to weighing one square.
constexpr std::int64_t kNodesOfSurvey = 30;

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
  std::vector<Point> squares(choices.size());
  std::ranges::transform(choices, squares.begin(), &Choice::square);
  return squares;
}

class SeedPlanner {
 public:
  SeedPlanner(const Situation& situation, const Growth& growth, const SeedSearch& search,
              std::uint64_t seed, ThinkingLimits& limits)
      : settings_(situation.settings),
        standing_(situation.standing),
        growth_(growth),
        search_(search),
        random_(seed),
        limits_(limits),
        board_(*situation.board),
        seeds_a_turn_(std::min(settings_.actions_per_turn / growth.seed_cells, kMostForeseenSeeds)),
        claims_(LandMap(board_, settings_, standing_, growth), settings_, standing_,
                static_cast<int>(seeds_a_turn_)) {}

  TurnAdvice plan(std::int64_t actions) {
    const std::int64_t seeds = std::min(actions / growth_.seed_cells, kMostSeeds);
    for (std::int64_t planted = 0; planted < seeds; ++planted) {
      const std::vector squares =
          search_.samples > 0
              ? best_of_sample()
              : best_by_foresight(seeds - planted,
                                  static_cast<double>(planted + 1) / static_cast<double>(seeds));
      if (planted == 0) suggest(squares);
      const auto works = [&](Point square) { return plant(square, actions); };
      if (std::ranges::none_of(squares, works)) break;
    }
    claims_.end_turn();
    advice_.chances = chances_of_land(claims_.secured(), claims_.mover(), claims_.turns_left(),
                                      standing_, settings_, growth_);
    return advice_;
  }

 private:
  [[nodiscard]] RatedSquare weigh(const Claims& claims, Point square) const {
    limits_.spend(1);
    return {claims.gain_at(square), square};
  }

  [[nodiscard]] std::vector<Point> best_of_sample() {
    std::vector<Point> open;
    for_each_point(claims_.squares(), [&](Point square) {
      if (claims_.is_open(square)) open.push_back(square);
    });
    std::vector<RatedSquare> squares;
    for (int drawn = 0; drawn < search_.samples && !open.empty(); ++drawn) {
      const Point square = open[random_.between(0, std::ssize(open) - 1)];
      squares.push_back(search_.weighs_gain ? weigh(claims_, square)
                                            : RatedSquare{claims_.elbow_room(square), square});
    }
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
      for_each_point(intersection(Rect::at(coarse.square, {1, 1}).grown(1), claims.squares()),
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

  /// The mover takes the most that each seed can.
  void finish_turn(Claims& claims, std::int64_t seeds) const {
    constexpr std::int64_t kMeshOfReplies = 3;
    for (; seeds > 0 && !limits_.is_overdue(); --seeds) {
      for (const RatedSquare& rated : best_squares(claims, 1, kMeshOfReplies))
        claims.plant(rated.square);
      limits_.spend(kNodesOfSurvey);
    }
    claims.end_turn();
    limits_.spend(kNodesOfSurvey);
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

  void suggest(const std::vector<Point>& squares) {
    constexpr std::int64_t kLeastSquaredGap = 36;
    std::vector<Point> taken;
    for (const Point square : squares) {
      const auto is_near = [&](Point other) {
        return squared_distance(square, other) < kLeastSquaredGap;
      };
      if (taken.size() == kPlacesToSuggest || std::ranges::any_of(taken, is_near)) continue;
      taken.push_back(square);
      advice_.places.push_back(claims_.cells_of(square).center());
    }
  }

  /// False if the real board does not allow it, with this many actions for the whole turn.
  bool plant(Point square, std::int64_t most_actions) {
    const Cell color = standing_.color_to_move();
    const Stamp seed = Stamp{"", growth_.seeds[0]}.turned(
        {random_.between(0, 1) == 1, static_cast<int>(random_.between(0, 3))});
    Rect place = seed.place_at(claims_.cells_of(square).center());
    place.x = std::clamp<std::int64_t>(place.x, 0, board_.width() - place.width);
    place.y = std::clamp<std::int64_t>(place.y, 0, board_.height() - place.height);
    const Planting planting = planting_of(seed, board_.copy(place), place.corner(), color);
    std::vector<Action>& turn = advice_.turn.actions;
    if (std::ssize(turn) + planting.cost() > most_actions) return false;
    const std::optional actions = pay_for(planting, color, board_, settings_.automaton, turn);
    if (!actions) return false;
    for (const Action& action : *actions) {
      make_action(action, color, board_);
      turn.push_back(action);
    }
    claims_.plant(square);
    return true;
  }

  const Settings& settings_;
  const Standing& standing_;
  const Growth& growth_;
  const SeedSearch& search_;
  Random random_;
  ThinkingLimits& limits_;
  Board board_;
  const std::int64_t seeds_a_turn_;
  Claims claims_;
  TurnAdvice advice_;
};

}  // namespace

TurnAdvice plan_seeds(const Situation& situation, const Growth& growth, const SeedSearch& search,
                      std::uint64_t seed, ThinkingLimits& limits) {
  return SeedPlanner(situation, growth, search, seed, limits)
      .plan(situation.standing.actions_held(situation.settings) - situation.staged);
}

}  // namespace golad::ai
