#include "core/game/gestures/stamps.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/formats/open.h"
#include "core/game/gestures/places.h"
#include "core/game/setup/growth.h"
#include "core/io/text.h"
#include "core/picture/picture.h"
#include "core/picture/tally_row.h"
#include "core/stepping/cpu/cpu_stepper.h"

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

/// The squares of the board that have cells of `color`, those deep in its own land first.
std::vector<Rect> richest_blocks(const Board& board, Cell color) {
  const std::int64_t block = std::max<std::int64_t>(16, block_to_fit(board.size(), 256));
  const std::vector counts = count_blocks(board, block);
  std::vector<std::pair<int, Rect>> ranked;
  for_each_point(Rect::of(counts[0].size), [&](Point at) {
    const int own = counts[index_of(color) - 1][at];
    int others = -own;
    for (const GridOf<int>& each : counts) others += each[at];
    if (own > 0)
      ranked.emplace_back(4 * others - own, Rect{at.x * block, at.y * block, block, block});
  });
  std::ranges::stable_sort(ranked, {}, &std::pair<int, Rect>::first);
  std::vector<Rect> blocks;
  blocks.reserve(ranked.size());
  for (const auto& [rank, place] : ranked) blocks.push_back(intersection(place, board.bounds()));
  return blocks;
}

std::vector<Point> spare_cells(const Board& board, Automaton automaton, Cell color,
                               std::size_t count, const std::vector<Rect>& spared) {
  // Cells that are about to die cost least, but are not worth a search of the whole board.
  constexpr std::size_t kLeastChoice = 8;
  std::vector<Point> doomed;
  std::vector<Point> lasting;
  for (const Rect block : richest_blocks(board, color)) {
    if (doomed.size() >= count || lasting.size() >= kLeastChoice * count) break;
    const Rect around = intersection(block.grown(1), board.bounds());
    const Board now = board.copy(around);
    const Board next = stepped_on_cpu(now, {automaton.rule}, 1);
    for_each_live(now, [&](Point within, Cell cell) {
      const Point point = around.corner() + within;
      const auto holds_it = [&](Rect place) { return place.contains(point); };
      if (cell == color && block.contains(point) && std::ranges::none_of(spared, holds_it))
        (next.at(within) == Cell::Dead ? doomed : lasting).push_back(point);
    });
  }
  doomed.insert(doomed.end(), lasting.begin(), lasting.end());
  return doomed;
}

}  // namespace

std::int64_t Stamp::births() const {
  return static_cast<std::int64_t>(count_population(cells).total().number());
}

std::vector<Stamp> stamps_for(const Settings& settings) {
  Rule rule = settings.automaton.rule;
  rule.fourth_color = false;
  std::vector<Stamp> stamps;
  if (const Growth* growth = growth_of(rule)) {
    for (const Board& seed : growth->seeds)
      stamps.push_back({stamps.empty() ? "seed" : "small-seed", seed});
  }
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
  std::string name = std::filesystem::path(text.name()).stem();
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

std::optional<std::vector<Action>> pay_for(const Planting& planting, Cell color, const Board& board,
                                           Automaton automaton,
                                           const std::vector<Action>& earlier) {
  std::vector<Action> planted = earlier;
  for (const Point cell : planting.births) planted.push_back(Action::kill(cell));
  std::vector spared = places_of(planted);
  for (Rect& place : spared) place = place.grown(2);
  const std::size_t price = 2 * planting.births.size();
  const std::vector payment = spare_cells(board, automaton, color, price, spared);
  if (payment.size() < price) return std::nullopt;
  std::vector<Action> actions;
  actions.reserve(planting.cost());
  for (const Point cell : planting.kills) actions.push_back(Action::kill(cell));
  for (std::size_t at = 0; at < planting.births.size(); ++at)
    actions.push_back(Action::birth(planting.births[at], payment[2 * at], payment[2 * at + 1]));
  return actions;
}

}  // namespace golad
