#include "core/game/gestures/gestures.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad {
namespace {

constexpr std::int64_t kWidestSweep = 1024;

using Pieces = std::vector<std::string_view>;

bool is_gesture(std::string_view text) {
  const std::string start = lowercase(trimmed(text));
  return start.starts_with("stamp") || start.starts_with("sweep") || start.starts_with("strike");
}

void stage_or_refuse(Game& game, const Action& action) {
  if (const auto foul = game.stage(action)) throw BadInput(to_string(*foul));
}

Point parse_cell(const Game& game, std::string_view x, std::string_view y) {
  const Size size = game.settings().size;
  return {at_place("x", [&] { return parse_integer(x, 0, size.width - 1); }),
          at_place("y", [&] { return parse_integer(y, 0, size.height - 1); })};
}

Stamp stamp_named(const Settings& settings, std::string_view name) {
  std::vector<std::string> names;
  for (Stamp& stamp : stamps_for(settings)) {
    if (stamp.name == lowercase(name)) return std::move(stamp);
    names.push_back(stamp.name);
  }
  if (name.find('.') != std::string_view::npos)
    return read_stamp(TextReader(std::filesystem::path(name)));
  names.emplace_back("a pattern file");
  throw BadInput(
      fmt::format("there is no stamp {}; this game takes {}", in_quotes(name), join(names, ", ")));
}

void stage_typed_stamp(Game& game, const Pieces& words) {
  constexpr std::array<std::string_view, 4> kTransforms{"right", "left", "flip-x", "flip-y"};
  if (words.size() < 4)
    throw BadInput("a stamp takes a name and a cell, such as stamp seed 120,45");
  Orientation orientation;
  for (const std::string_view word : std::span(words).subspan(4))
    orientation = orientation.then(static_cast<Transform>(parse_choice(word, kTransforms)));
  stage_stamp(game, stamp_named(game.settings(), words[1]).turned(orientation),
              parse_cell(game, words[2], words[3]));
}

void stage_typed_sweep(Game& game, const Pieces& words) {
  if (words.size() != 4)
    throw BadInput("a sweep takes a cell and a radius, such as sweep 120,45 6");
  const std::int64_t radius = parse_integer(words[3], 0, kWidestSweep);
  const std::vector cells = hostile_cells(game, parse_cell(game, words[1], words[2]), radius);
  if (cells.empty()) throw BadInput("that sweep meets no opponent's cell");
  stage_or_refuse(game, Action::kill(cells[0]));
  for (std::size_t at = 1; at < cells.size() && game.actions_left() > 0; ++at)
    stage_or_refuse(game, Action::kill(cells[at]));
}

void stage_typed_strike(Game& game, const Pieces& words, const WorkContext& context,
                        const SeeStrike& see) {
  if (words.size() != 4)
    throw BadInput("a strike takes a cell and the most actions to spend, such as strike 120,45 10");
  const Point place = parse_cell(game, words[1], words[2]);
  const std::int64_t actions =
      at_place("actions", [&] { return parse_integer(words[3], 1, kMostActionsPerTurn); });
  if (game.actions_left() == 0)
    throw BadInput(to_string(
        Foul{game.standing().result ? Foul::Kind::GameOver : Foul::Kind::NoActionsLeft, {}}));
  const StrikeField field(game);
  const Strike strike = find_strike(field, place, actions, context);
  if (strike.actions.empty())
    throw BadInput("no kill or birth near " + to_string(place) + " gains anything");
  see(strike, field);
  for (const Action& action : strike.actions) stage_or_refuse(game, action);
}

void stage_typed(Game& game, std::string_view text, const WorkContext& context,
                 const SeeStrike& see) {
  const Pieces words = split(text, " \t\r,()");
  const std::string verb = words.empty() ? "" : lowercase(words[0]);
  if (verb == "stamp") return stage_typed_stamp(game, words);
  if (verb == "sweep") return stage_typed_sweep(game, words);
  if (verb == "strike") return stage_typed_strike(game, words, context, see);
  const Turn plain = parse_turn(text);
  if (plain.actions.empty()) throw BadInput(in_quotes(trimmed(text)) + " is a turn by itself");
  stage_or_refuse(game, plain.actions[0]);
}

}  // namespace

std::optional<Planting> planting_in(const Game& game, const Stamp& stamp, Point center) {
  const Rect place = stamp.place_at(center);
  if (!game.position().bounds().contains(place)) return std::nullopt;
  return planting_of(stamp, game.position().read(place), place.corner(),
                     game.standing().color_to_move());
}

void stage_stamp(Game& game, const Stamp& stamp, Point center) {
  if (game.standing().result) throw BadInput(to_string(Foul{Foul::Kind::GameOver, {}}));
  const std::optional planting = planting_in(game, stamp, center);
  if (!planting) throw BadInput("the stamp would reach past the edge of the board");
  if (planting->cost() > game.actions_left()) {
    throw BadInput(fmt::format("that stamp takes {}, and you have {} left",
                               counted(planting->cost(), "action"), game.actions_left()));
  }
  const std::optional actions = game.position().with_board([&](const Board& board) {
    return pay_for(*planting,
                   {board, game.settings().automaton.rule, game.standing().color_to_move()},
                   game.staged());
  });
  if (!actions) {
    throw BadInput(fmt::format("that stamp costs {} of your cells, and you have too few to spare",
                               2 * planting->births.size()));
  }
  for (const Action& action : *actions) stage_or_refuse(game, action);
}

std::vector<Point> hostile_cells(const Game& game, Point center, std::int64_t radius) {
  const Rect region = intersection(Rect::around(center, radius), game.position().bounds());
  std::vector<Point> cells;
  if (region.empty()) return cells;
  const auto distance_of = [&](Point cell) { return squared_distance(cell, center); };
  for_each_live(game.position().read(region), [&](Point within, Cell cell) {
    const bool is_hostile = cell != game.standing().color_to_move() && cell != Cell::Gray;
    const Point point = region.corner() + within;
    if (is_hostile && distance_of(point) <= radius * radius) cells.push_back(point);
  });
  std::ranges::stable_sort(cells, {}, distance_of);
  return cells;
}

Turn parse_gestures(Game& game, std::string_view text, const WorkContext& context,
                    const SeeStrike& see) {
  const Pieces parts = split(text, "+");
  if (std::ranges::none_of(parts, is_gesture)) return parse_turn(text);
  game.go_to(game.played());
  std::int64_t strikes = 0;
  const auto count_and_see = [&](const Strike& strike, const StrikeField& field) {
    if (const auto why = why_no_more_strikes(strikes++, field.settings)) throw BadInput(*why);
    if (see) see(strike, field);
  };
  try {
    for (std::size_t at = 0; at < parts.size(); ++at)
      stage_typed(game, parts[at],
                  context.part(ratio(at, parts.size()), ratio(at + 1, parts.size())),
                  count_and_see);
  } catch (...) {
    game.go_to(game.played());
    throw;
  }
  Turn turn{Turn::Kind::Play, game.staged(), {}, 0};
  game.go_to(game.played());
  return turn;
}

}  // namespace golad
