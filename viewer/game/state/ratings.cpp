#include "viewer/game/state/ratings.h"

#include <algorithm>

#include "core/io/text.h"

namespace golad::viewer {
namespace {

/// The cells whose click would lead on towards this action.
std::vector<Point> next_clicks(const Action& action, const std::optional<OpenBirth>& birth) {
  if (!birth) return {action.target};
  if (!action.sacrifices || action.target != birth->target) return {};
  std::vector<Point> payments(action.sacrifices->begin(), action.sacrifices->end());
  if (birth->paid && std::erase(payments, *birth->paid) == 0) return {};
  return payments;
}

std::string outcome(solver::Score score) {
  if (score.is_draw()) return "draws";
  return (score.value() == solver::GameValue::Win ? "wins in " : "loses in ") +
         counted(score.plies(), "turn");
}

}  // namespace

std::vector<std::pair<Point, solver::Score>> scores_of_clicks(
    const solver::RatedTurns& ratings, const std::optional<OpenBirth>& birth) {
  using Scored = std::pair<Point, solver::Score>;
  std::vector<Scored> scores;
  // The best come first.
  for (const solver::RatedTurn& rated : ratings.turns) {
    if (rated.turn.actions.empty()) continue;
    for (const Point cell : next_clicks(rated.turn.actions.front(), birth)) {
      if (std::ranges::count(scores, cell, &Scored::first) == 0)
        scores.emplace_back(cell, rated.score);
    }
  }
  return scores;
}

std::string verdict(const solver::RatedTurns& ratings, Cell mover) {
  if (ratings.turns.empty()) return "";
  std::string text =
      capitalized(name_of(mover)) + ' ' + outcome(ratings.turns.front().score) + " with best play.";
  for (const solver::RatedTurn& rated : ratings.turns) {
    if (rated.turn.actions.empty())
      text += " A " + to_string(rated.turn) + ' ' + outcome(rated.score) + '.';
  }
  return ratings.caveat ? text + ' ' + *ratings.caveat : text;
}

}  // namespace golad::viewer
