#include "core/game/gestures/stamps.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/formats/open.h"
#include "core/game/setup/growth.h"
#include "core/io/text.h"

namespace golad {
namespace {

constexpr std::int64_t kLongestStamp = 4096;
/// Those that are of use in a game, the most useful first.
constexpr std::array kBuiltInStamps{"glider", "r-pentomino", "acorn",      "lightweight-spaceship",
                                    "eater",  "glider-gun",  "simkin-gun", "replicator"};

Pattern open_tightly(TextReader text) {
  BoardOptions options;
  options.margin = 0;
  return open_pattern(std::move(text), options);
}

Stamp stamp_of(std::string name, const Board& board) {
  const Rect live = board.live_bounds();
  if (live.empty()) throw BadInput(name + " has no live cells to stamp");
  if (std::max(live.width, live.height) > kLongestStamp)
    throw BadInput(
        fmt::format("{} is too large: a stamp has sides of up to {}", name, kLongestStamp));
  return {std::move(name), with_colors(board.copy(live), 1)};
}

}  // namespace

std::int64_t Stamp::births() const {
  return static_cast<std::int64_t>(count_population(cells).total().number());
}

std::vector<Stamp> stamps_for(const Settings& settings) {
  Rule rule = settings.automaton.rule;
  rule.fourth_color = false;
  std::vector<Stamp> stamps;
  if (const Growth* growth = growth_of(rule)) stamps.push_back({"seed", growth->seeds[0]});
  for (const char* id : kBuiltInStamps) {
    const Pattern pattern = open_tightly(built_in_pattern(id).open());
    if (pattern.automaton().rule == rule) stamps.push_back(stamp_of(id, pattern.board()));
  }
  if (settings.passing != Passing::Bank)
    std::erase_if(stamps,
                  [&](const Stamp& stamp) { return stamp.births() > settings.actions_per_turn; });
  return stamps;
}

Stamp read_stamp(TextReader text) {
  std::string name = std::filesystem::path(text.name()).stem().string();
  const Pattern pattern = open_tightly(std::move(text));
  return stamp_of(printable(pattern.notes().name.empty() ? name : pattern.notes().name),
                  pattern.board());
}

Planting planting_of(const Stamp& stamp, const Board& under, Point corner, Cell color) {
  Planting planting;
  for_each_live(stamp.cells, [&](Point within, Cell /*red*/) {
    const Cell there = under.at(within);
    if (there == color) return;
    if (there != Cell::Dead) planting.kills.push_back(corner + within);
    planting.births.push_back(corner + within);
  });
  return planting;
}

std::optional<std::vector<Action>> pay_for(const Planting& planting, const SpareCells& spare,
                                           std::vector<Action> earlier) {
  for (const Point cell : planting.births) earlier.push_back(Action::kill(cell));
  const std::size_t price = 2 * planting.births.size();
  const std::vector payment = spare.find(price, {}, earlier);
  if (payment.size() < price) return std::nullopt;
  std::vector actions = vector_of(planting.kills, Action::kill);
  for (std::size_t at = 0; at < planting.births.size(); ++at)
    actions.push_back(Action::birth(planting.births[at], payment[2 * at], payment[2 * at + 1]));
  return actions;
}

}  // namespace golad
