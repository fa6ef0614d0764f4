#include "core/ai/ai.h"

#include <algorithm>
#include <cmath>

#include "core/ai/engines.h"
#include "core/ai/evaluation/chances.h"
#include "core/ai/review/explain.h"
#include "core/ai/small/small_board.h"
#include "core/base/arithmetic.h"
#include "core/game/record.h"

namespace golad::ai {
namespace {

constexpr double kUntimedSeconds = 1;
constexpr std::int64_t kGlanceNodes = 60'000;
/// A smaller loss is within what two searches of one position differ by.
constexpr double kLeastSwing = 0.15;

/// The lesser of two limits, where 0 is none.
std::int64_t tighter(std::int64_t a, std::int64_t b) {
  return a == 0 || b == 0 ? a + b : std::min(a, b);
}

}  // namespace

Situation situation_of(const Game& game) {
  Situation situation{game.settings(),
                      game.standing(),
                      std::make_shared<const Board>(game.position().board()),
                      game.staged(),
                      {}};
  // Even where a repetition does not draw, a player who is ahead gets nowhere by it.
  const std::size_t played = game.played();
  for (std::size_t turns = played - std::min(played, kRememberedTurns); turns <= played; ++turns) {
    situation.earlier.push_back(game.standing_after(turns));
  }
  if (played > 0) situation.last_actions = game.turns()[played - 1].actions;
  return situation;
}

bool is_searched(const Settings& settings) {
  return SmallBoard::can_hold(settings.size) && settings.automaton.rule.has_arrangements();
}

double seconds_to_spend(double left, double bonus) {
  constexpr double kReserve = 0.5;
  constexpr double kTurnsAhead = 22;
  const double fair = 0.9 * bonus + std::max(left - kReserve, left / 8) / kTurnsAhead;
  return std::clamp(std::min(fair, left / 5), 1e-4, 1.5);
}

double seconds_for_turn(const Situation& situation) {
  const Settings& settings = situation.settings;
  if (settings.clock_seconds == 0) return kUntimedSeconds;
  const auto left = situation.standing.seats[situation.standing.mover].milliseconds_left;
  return seconds_to_spend(static_cast<double>(left) / 1000,
                          static_cast<double>(settings.bonus_seconds));
}

void limit_by_rank(ThinkRequest& request, const Situation& situation) {
  constexpr double kLongestTurnSeconds = 10;
  // On the default board. A node takes longer with more cells and generations.
  constexpr double kNodesOfMaster = 2'000'000;
  constexpr std::int64_t kNodesForEachStrike = 17'000;
  const Settings& settings = situation.settings;
  const double cost =
      std::max(settings.size.cells() / 256, 1.0) * ratio(settings.generations_per_turn + 4, 5);
  request.nodes = is_searched(settings) ? std::llround(kNodesOfMaster / cost) + 1
                                        : kNodesForEachStrike * most_strikes_in_turn(settings);
  request.seconds = settings.clock_seconds > 0 ? seconds_for_turn(situation) : kLongestTurnSeconds;
}

TurnAdvice think(const Situation& situation, const ThinkRequest& request, const Style& style) {
  const Settings& settings = situation.settings;
  const Standing& standing = situation.standing;
  if (standing.result) return {{}, chances_of_result(standing, settings)};

  const Growth* growth = growth_in(settings);
  const bool is_small = is_searched(settings);
  const std::int64_t nodes = tighter(request.nodes, is_small ? style.nodes : 0);
  ThinkingLimits limits(
      request.seconds > 0 || request.nodes > 0 ? request.seconds : seconds_for_turn(situation),
      nodes, request.context);
  TurnAdvice advice =
      growth != nullptr ? plan_land(situation, *growth, style, request.seed, limits)
      : is_small ? search(situation, style, request.seed, nodes > 0 ? 1 : request.threads, limits)
                 : plan_strikes(situation, style, limits);
  advice.nodes = limits.nodes();
  if (standing.may_swap(settings) && situation.staged.empty() &&
      advice.chances[1] < advice.chances[0]) {
    advice.turn = Turn::of(Turn::Kind::Swap);
    std::swap(advice.chances[0], advice.chances[1]);
  }
  return advice;
}

TurnAdvice think(const Situation& situation, const ThinkRequest& request) {
  return think(situation, request, style_of(request.level, situation.settings));
}

Chances evaluate(const Situation& situation, const WorkContext& context) {
  const Settings& settings = situation.settings;
  if (!situation.standing.result && !is_searched(settings) && growth_in(settings) == nullptr)
    return chances_of_cells(situation.standing, settings);
  return think(situation, {.nodes = kGlanceNodes, .context = context}).chances;
}

Review review(const Record& record, const WorkContext& context, std::int64_t nodes) {
  Game game(record.settings);
  const auto look_at = [&](const Game& now) {
    TurnAdvice advice = think(situation_of(now), {.nodes = nodes, .context = context});
    context.check();
    return advice;
  };
  Review review;
  TurnAdvice better;
  for (std::size_t played = 0; played <= record.turns.size(); ++played) {
    context.report(ratio(played, record.turns.size() + 1));
    const int player = game.standing().mover;
    if (played > 0) play_or_refuse(game, record.turns[played - 1]);
    TurnAdvice advice = look_at(game);
    if (played > 0) {
      const Turn& turn = record.turns[played - 1];
      const double fall = review.chances.back()[player] - advice.chances[player];
      if (fall >= kLeastSwing && !turn.player && to_string(turn) != to_string(better.turn)) {
        game.go_to(played - 1);
        // A search looks harder at its first turn than at the replies, so the better turn must
        // stand up to the same search as the played one did.
        play_or_refuse(game, better.turn);
        const double loss = std::min(fall, look_at(game).chances[player] - advice.chances[player]);
        game.go_to(played - 1);
        if (loss >= kLeastSwing) {
          review.swings.push_back({played - 1, player, loss, better.turn, advice.turn,
                                   explain(game, turn, better, advice.turn)});
        }
        play_or_refuse(game, turn);
      }
    }
    review.chances.push_back(advice.chances);
    better = std::move(advice);
  }
  return review;
}

}  // namespace golad::ai
