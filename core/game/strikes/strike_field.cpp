#include "core/game/strikes/strike_field.h"

#include <algorithm>

#include "core/game/game.h"
#include "core/game/gestures/places.h"
#include "core/game/setup/countries.h"
#include "core/picture/picture.h"
#include "core/picture/tally_row.h"
#include "core/stepping/cpu/variants.h"

namespace golad {
namespace {

/// The opponents soon spoil whatever lies more turns ahead.
constexpr std::int64_t kMostTurnsAhead = 8;

constexpr std::int64_t kMostBlocksInField = 512;

}  // namespace

StrikeField::StrikeField(std::shared_ptr<const Board> cells, Settings game, const Standing& turn,
                         std::vector<Action> earlier)
    : board(std::move(cells)),
      settings(std::move(game)),
      standing(turn),
      staged(std::move(earlier)),
      spare(*board, settings.automaton.rule, standing.color_to_move()),
      block_side(std::max(cpu::BoardVariants::kBlockSide,
                          block_to_fit(settings.size, kMostBlocksInField))),
      counts(count_blocks(*board, block_side)),
      growth(growth_in(settings)) {
  for (int player = 0; player < settings.players; ++player) {
    if (player != standing.mover && !standing.seats[player].out)
      opponents.push_back(player_color(player));
  }
  horizon = growth != nullptr
                ? kStrikeHorizon
                : std::min(kStrikeHorizon, kMostTurnsAhead * settings.generations_per_turn);
  if (settings.automaton.rule.wide != nullptr)
    horizon = std::min(horizon, wide.emplace(settings).horizon);
  if (settings.round_limit > 0) {
    const std::int64_t left =
        standing.turns_left(settings) * settings.generations_per_turn + settings.final_generations;
    horizon = std::min(horizon, left);
    generations_after = left - horizon;
  }
  if (generations_after == 0) growth = nullptr;
  if (growth != nullptr) find_frontier();
}

StrikeField::StrikeField(const Game& game)
    : StrikeField(std::make_shared<const Board>(game.position().board()), game.settings(),
                  game.standing(), game.staged()) {}

std::int64_t StrikeField::actions_left() const {
  return standing.result ? 0 : standing.actions_held(settings) - std::ssize(staged);
}

int StrikeField::cells_in(Point block, bool of_mover) const {
  if (of_mover) return counts[standing.mover][block];
  int cells = 0;
  for (const Cell color : opponents) cells += counts[index_of(color) - 1][block];
  return cells;
}

std::array<int, 2> StrikeField::cells_around(Point block, std::int64_t reach) const {
  std::array<int, 2> cells{};
  for_each_point(intersection(Rect::around(block, reach), Rect::of(counts[0].size)),
                 [&](Point near) {
                   cells[0] += cells_in(near, true);
                   cells[1] += cells_in(near, false);
                 });
  return cells;
}

Point StrikeField::way_between(Point from, Point to) const {
  if (settings.automaton.edges != Edges::Wrap) return to - from;
  return wrapped(to - from + settings.size.center(), settings.size) - settings.size.center();
}

double StrikeField::chance_to_keep(double distance) const {
  const double advance = growth->speed * static_cast<double>(settings.generations_per_turn);
  const double seeds = ratio(settings.actions_per_turn, growth->seed_cells);
  const double thefts =
      expected_thefts(distance, advance, standing.turns_left(settings), seeds / (open_cells + 1));
  constexpr double kLeastChance = 1.0 / 16;
  return std::max(1 / (1 + thefts * (0.75 + thefts * thefts)), kLeastChance);
}

void StrikeField::find_frontier() {
  const Rect blocks = Rect::of(counts[0].size);
  std::vector<GridOf<float>> radii;
  GridOf<std::uint8_t> is_settled(blocks.size());
  for (const GridOf<int>& own : counts) {
    const std::vector<float>& found =
        radii.emplace_back(country_radii(own, block_side, *growth)).values;
    for (std::size_t at = 0; at < found.size(); ++at)
      is_settled.values[at] |= found[at] > 0 ? 1 : 0;
  }
  open_cells = Size{block_side, block_side}.cells() *
               static_cast<double>(std::ranges::count(is_settled.values, 0));
  for_each_point(blocks, [&](Point block) {
    if (is_settled[block] == 0) return;
    bool is_at_rim = false;
    for_each_point(intersection(Rect::around(block, 1), blocks),
                   [&](Point near) { is_at_rim |= is_settled[near] == 0; });
    for (int player = 0; is_at_rim && player < std::ssize(radii); ++player) {
      const Point center = Rect::of_block(block, block_side).center();
      if (radii[player][block] > 0)
        frontier.push_back({center, radii[player][block], player == standing.mover});
    }
  });
  // This turn's seeds are no countries yet.
  for (const Rect place : places_of(staged)) {
    const auto is_born_here = [&](const Action& action) {
      return action.sacrifices && place.contains(action.target);
    };
    if (std::ranges::count_if(staged, is_born_here) >= growth->seed_cells)
      frontier.push_back({place.center(), 0, true});
  }
}

}  // namespace golad
