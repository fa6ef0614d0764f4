#include "viewer/game/state/game_tools.h"

#include <utility>

#include "core/game/gestures/gestures.h"

namespace golad::viewer {

void GameTools::begin_game(const GameSnapshot& game) {
  stamps_ = *game.stamps;
  stamps_.insert(stamps_.end(), own_stamps_.begin(), own_stamps_.end());
  seeds_ = game.growth != nullptr ? 1 : 0;
  stamp_.reset();
  if (!stamps_.empty()) take_stamp(0);
  brush = game.growth != nullptr ? Brush::Stamp : game.is_large() ? Brush::Strike : Brush::Kill;
}

void GameTools::next_brush() {
  brush = brush == Brush::Plant ? Brush::Strike : static_cast<Brush>(static_cast<int>(brush) + 1);
  if (brush == Brush::Stamp && !stamp_) next_brush();
}

void GameTools::take_stamp(std::size_t index) {
  stamp_ = std::make_shared<const Stamp>(stamps_[index]);
  holds_seed_ = index < seeds_;
  brush = Brush::Stamp;
}

void GameTools::take_own(const Stamp& stamp) {
  for (std::vector<Stamp>* list : {&own_stamps_, &stamps_}) {
    if (std::ranges::count(*list, stamp.cells, &Stamp::cells) == 0) list->push_back(stamp);
  }
  take_stamp(std::ranges::find(stamps_, stamp.cells, &Stamp::cells) - stamps_.begin());
}

void GameTools::turn_stamp(Transform transform) {
  if (stamp_) stamp_ = std::make_shared<const Stamp>(stamp_->turned(Orientation{}.then(transform)));
}

void GameTools::point_at(std::optional<Point> cell, std::int64_t radius,
                         const std::shared_ptr<const GameSnapshot>& game, const Palette& palette) {
  if (!cell || brush == Brush::Plant || brush == Brush::Strike) {
    aim_ = costed_ = std::nullopt;
    cost_.reset();
    gain_.reset();
    return;
  }
  const Aim aim{*cell, radius, brush, stamp_, game};
  if (std::exchange(aim_, aim) != aim) find_gain(aim, palette);
  if (costed_ != aim && !awaits_cost_) ask_cost(aim);
}

void GameTools::ask_cost(const Aim& aim) {
  costed_ = aim;
  awaits_cost_ = true;
  thread_.consult([this, aim](const Game& game) {
    std::optional<std::int64_t> cost;
    if (aim.brush == Brush::Kill) {
      cost = std::ssize(hostile_cells(game, aim.cell, aim.radius));
    } else if (const std::optional planting = planting_in(game, *aim.stamp, aim.cell)) {
      cost = planting->cost();
    }
    inbox_.post([this, cost] {
      cost_ = aim_ ? cost : std::nullopt;
      awaits_cost_ = false;
    });
  });
}

void GameTools::find_gain(const Aim& aim, const Palette& palette) {
  gain_.reset();
  const GameSnapshot& game = *aim.game;
  if (!holds_seed() || !game.summary || !game.summary->land) return;
  const ai::LandMap& land = *game.summary->land;
  if (stamp_->births() > game.actions_left || land.cells() != game.settings.size) return;
  const GridOf<float> gain = land.gain_of_seed(game.standing.mover, aim.cell);
  gain_ = {draw_gain(land, gain, palette[index_of(game.standing.color_to_move())]),
           change_by_seed(land, gain, game.standing.mover)};
}

}  // namespace golad::viewer
