#include "viewer/game/state/turn_builder.h"

#include <algorithm>
#include <cstdlib>

#include "core/game/umpire.h"
#include "core/io/text.h"

namespace golad::viewer {
namespace {

/// How far a dragged birth looks for cells to pay with.
constexpr std::int64_t kPaymentRange = 64;

std::int64_t squared_distance(Point a, Point b) {
  const Point apart = a - b;
  return apart.x * apart.x + apart.y * apart.y;
}

/// Calls `use(point, cell)` for each live cell of `cells`, which lie at `corner`.
template <class Use>
void for_each_live(const Board& cells, Point corner, Use use) {
  for (Point at; at.y < cells.height(); ++at.y) {
    for (at.x = 0; at.x < cells.width(); ++at.x) {
      if (const Cell cell = cells.at(at); cell != Cell::Dead) use(corner + at, cell);
    }
  }
}

}  // namespace

std::string TurnBuilder::prompt() const {
  if (game_.standing().result) return std::string(explanation(*game_.standing().result));
  if (birth_) {
    return birth_->paid ? "Click one more of your own cells to pay for the birth."
                        : "Click two of your own cells to pay for the birth.";
  }
  if (game_.actions_left() == 0) return "End your turn, or click an action to take it back.";
  if (!game_.staged().empty()) return "Spend another action, or end your turn.";
  return "Click a live cell to kill it, or a dead one to give birth there.";
}

bool TurnBuilder::accept(const std::optional<Foul>& foul) {
  if (foul) complaint_ = capitalized(to_string(*foul)) + '.';
  return !foul;
}

void TurnBuilder::click(Point cell) {
  complaint_.clear();
  if (!game_.position().bounds().contains(cell) || Umpire::is_ai_to_move(game_)) return;
  if (birth_) return continue_birth(cell);
  if (take_back_action_at(cell)) return;
  const std::optional foul = game_.stage(Action::kill(cell));
  if (!foul || foul->kind != Foul::Kind::NotLive) {
    accept(foul);
  } else if (game_.position().population()[game_.standing().color_to_move()] < 2) {
    complaint_ = "A birth costs two of your own cells, and you have too few.";
  } else {
    birth_ = {cell, std::nullopt};
  }
}

void TurnBuilder::continue_birth(Point cell) {
  const Cell there = game_.position().at(cell);
  if (cell == birth_->target) return birth_.reset();
  if (cell == birth_->paid) {
    birth_->paid.reset();
  } else if (there == Cell::Dead) {
    birth_->target = cell;
  } else if (there != game_.standing().color_to_move()) {
    accept(Foul{Foul::Kind::NotOwn, cell});
  } else if (!birth_->paid) {
    birth_->paid = cell;
  } else if (accept(game_.stage(Action::birth(birth_->target, *birth_->paid, cell)))) {
    birth_.reset();
  }
}

bool TurnBuilder::take_back_action_at(Point cell) {
  for (std::size_t index = game_.staged().size(); index-- > 0;) {
    if (std::ranges::count(game_.staged()[index].cells(), cell) == 0) continue;
    game_.unstage(index);
    return true;
  }
  return false;
}

void TurnBuilder::drag(Brush brush, Point from, Point to, std::int64_t radius) {
  complaint_.clear();
  birth_.reset();
  if (Umpire::is_ai_to_move(game_)) return;
  const Point span = to - from;
  const std::int64_t stride = brush == Brush::Kill ? std::max<std::int64_t>(radius / 2, 1) : 1;
  const std::int64_t stops = std::max(std::abs(span.x), std::abs(span.y)) / stride + 1;
  for (std::int64_t stop = 0; stop <= stops && complaint_.empty(); ++stop) {
    const Point at = from + Point{span.x * stop / stops, span.y * stop / stops};
    brush == Brush::Kill ? kill_around(at, radius) : plant(at);
  }
}

void TurnBuilder::kill_around(Point center, std::int64_t radius) {
  const Rect region =
      intersection(Rect::at(center, {1, 1}).grown(radius), game_.position().bounds());
  if (region.empty()) return;
  for_each_live(game_.position().read(region), region.corner(), [&](Point point, Cell cell) {
    const bool hostile = cell != game_.standing().color_to_move() && cell != Cell::Gray;
    if (hostile && squared_distance(point, center) <= radius * radius) {
      accept(game_.stage(Action::kill(point)));
    }
  });
}

void TurnBuilder::plant(Point cell) {
  const Position& position = game_.position();
  if (!position.bounds().contains(cell) || position.at(cell) != Cell::Dead) return;
  const Rect region = intersection(Rect::at(cell, {1, 1}).grown(kPaymentRange), position.bounds());
  const Board next = position.future_of(region, 1);
  // Cells that are about to die come first, then the furthest, and never those just planted.
  std::vector<std::pair<std::pair<bool, std::int64_t>, Point>> offers;
  for_each_live(position.read(region), region.corner(), [&](Point point, Cell color) {
    if (color != game_.standing().color_to_move() ||
        std::ranges::count(game_.staged(), point, &Action::target) > 0)
      return;
    offers.push_back(
        {{next.at(point - region.corner()) == Cell::Dead, squared_distance(point, cell)}, point});
  });
  if (offers.size() < 2) {
    complaint_ = "You have no two cells near here to pay for a birth.";
    return;
  }
  std::ranges::stable_sort(offers, std::greater{}, [](const auto& offer) { return offer.first; });
  accept(game_.stage(Action::birth(cell, offers[0].second, offers[1].second)));
}

bool TurnBuilder::end_turn(std::int64_t milliseconds) {
  complaint_ = birth_ ? "Pay for the birth first, or click it to take it back." : "";
  return !birth_ && !Umpire::is_ai_to_move(game_) && accept(game_.end_turn(milliseconds));
}

bool TurnBuilder::play(const Turn& turn) {
  go_to(game_.played());
  return accept(game_.play(turn));
}

void TurnBuilder::stage(const std::vector<Action>& actions) {
  go_to(game_.played());
  for (const Action& action : actions) accept(game_.stage(action));
}

void TurnBuilder::set_ai(int player, std::optional<Level> level) {
  game_.set_ai(player, level);
  if (Umpire::is_ai_to_move(game_)) go_to(game_.played());
}

void TurnBuilder::undo() {
  complaint_.clear();
  if (birth_ && birth_->paid) {
    birth_->paid.reset();
  } else if (birth_) {
    birth_.reset();
  } else if (!game_.staged().empty()) {
    game_.unstage(game_.staged().size() - 1);
  } else if (const std::optional played = Umpire::played_after_undo(game_)) {
    go_to(*played);
  }
}

void TurnBuilder::redo() {
  if (const std::optional played = Umpire::played_after_redo(game_)) go_to(*played);
}

void TurnBuilder::go_to(std::size_t played) {
  complaint_.clear();
  birth_.reset();
  game_.go_to(std::min(played, game_.turns().size()));
}

}  // namespace golad::viewer
