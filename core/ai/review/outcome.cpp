#include "core/ai/review/outcome.h"

#include <fmt/format.h>

#include "core/ai/land/land_map.h"
#include "core/game/gestures/places.h"
#include "core/game/record.h"
#include "core/game/setup/growth.h"
#include "core/game/setup/scaling.h"
#include "core/io/text.h"

namespace golad::ai {

bool is_duel(const Settings& settings) { return settings.size.cells() <= kLargestDuel; }

std::int64_t generations_ahead(const Settings& settings) {
  // As far as the evaluation looks, and as a strike's search does.
  return is_duel(settings) ? 4 : 48;
}

TurnOutcome outcome_of(Game& game, const Turn& turn) {
  const Settings& settings = game.settings();
  const int player = game.standing().mover;
  TurnOutcome outcome;
  outcome.turn = turn;
  if (is_duel(settings)) outcome.cells = cells_after(game, turn.actions);
  play_or_refuse(game, turn);
  outcome.standing = game.standing();
  const Position& position = game.position();
  if (const Growth* growth = growth_in(settings)) {
    outcome.land = position.with_board([&](const Board& board) {
      return LandMap(board, settings, outcome.standing, *growth).shares()[player];
    });
  } else {
    outcome.later =
        count_population(position.future_of(position.bounds(), generations_ahead(settings)));
  }
  game.go_to(game.played() - 1);
  return outcome;
}

Board cells_after(Game& game, const std::vector<Action>& actions) {
  for (const Action& action : actions) static_cast<void>(game.stage(action));
  const Position& position = game.position();
  Board cells = position.future_of(position.bounds(), game.settings().generations_per_turn);
  while (!game.staged().empty()) game.unstage(game.staged().size() - 1);
  return cells;
}

std::int64_t lead_of(Cell color, const Population& population) {
  std::int64_t lead = 0;
  for (int player = 0; player < kMaxColors; ++player) {
    const auto cells = static_cast<std::int64_t>(population[player_color(player)].number());
    lead += player_color(player) == color ? cells : -cells;
  }
  return lead;
}

std::vector<Point> points_where(Size size, const std::function<bool(Point)>& holds) {
  std::vector<Point> points;
  for_each_point(Rect::of(size), [&](Point point) {
    if (holds(point)) points.push_back(point);
  });
  return points;
}

std::string listed_cells(const std::vector<Point>& cells) {
  constexpr std::size_t kMostListed = 5;
  if (cells.empty() || cells.size() > kMostListed) return "";
  return " (" + join(cells, " ", [](Point cell) { return to_string(cell); }) + ')';
}

std::string turn_in_words(const Turn& turn) {
  constexpr std::size_t kMostNamed = 3;
  if (turn.actions.empty()) return "a " + to_string(turn);
  if (const Action& only = turn.actions[0]; turn.actions.size() == 1)
    return (only.sacrifices ? "a birth at " : "a kill at ") + to_string(only.target);
  if (turn.actions.size() <= kMostNamed) return to_string(turn);
  const std::vector places = places_of(turn.actions);
  return fmt::format("{} {}", counted(turn.actions.size(), "action"),
                     places.size() <= kMostNamed ? "around " + to_string(places, " and ")
                                                 : "in " + counted(places.size(), "place"));
}

}  // namespace golad::ai
