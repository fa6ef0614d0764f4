#include "viewer/game/state/turn_editor.h"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "core/base/error.h"
#include "core/game/gestures/gestures.h"
#include "core/game/gestures/places.h"
#include "core/game/setup/scaling.h"
#include "core/game/umpire.h"
#include "core/io/text.h"
#include "net/client/replica.h"

namespace golad::viewer {
namespace {

/// How far a dragged birth looks for cells to pay with.
constexpr std::int64_t kPaymentRange = 64;

}  // namespace

const Action* action_near(const std::vector<Action>& actions, Point cell, std::int64_t reach) {
  const auto near = std::ranges::find_if(actions, [&](const Action& action) {
    return squared_distance(action.target, cell) <= reach * reach;
  });
  return near != actions.end() ? &*near : nullptr;
}

std::string TurnEditor::prompt() const {
  if (game_.standing().result) return std::string(explanation(*game_.standing().result));
  if (birth_) {
    return birth_->paid ? "Click one more of your own cells to pay for the birth."
                        : "Click two of your own cells to pay for the birth.";
  }
  if (game_.actions_left() == 0) return "End your turn, or click an action to take it back.";
  if (!game_.staged().empty()) return "Spend another action, or end your turn.";
  return "Click a live cell to kill it, or a dead one to give birth there.";
}

bool TurnEditor::may_act() const {
  if (!is_live()) return !Umpire::is_ai_to_move(game_);
  return seating_->seat == game_.standing().mover && game_.played() == game_.turns().size() &&
         !seating_->has_sent_turn;
}

bool TurnEditor::accept(const std::optional<Foul>& foul) {
  if (foul) complaint_ = capitalized(to_string(*foul)) + '.';
  return !foul;
}

void TurnEditor::click(Point cell) {
  complaint_.clear();
  if (!game_.position().bounds().contains(cell) || !may_act()) return;
  if (!birth_ && take_back_action_at(cell)) return;
  begin_gesture();
  const std::size_t before = game_.staged().size();
  birth_ ? continue_birth(cell) : kill_or_begin_birth(cell);
  note_gesture(before);
}

void TurnEditor::kill_or_begin_birth(Point cell) {
  const std::optional foul = game_.stage(Action::kill(cell));
  if (!foul || foul->kind != Foul::Kind::NotLive) {
    accept(foul);
  } else if (game_.position().population()[game_.standing().color_to_move()] < 2) {
    complaint_ = "A birth costs two of your own cells, and you have too few.";
  } else {
    birth_ = {cell, std::nullopt};
  }
}

void TurnEditor::continue_birth(Point cell) {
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

void TurnEditor::resume_birth(const OpenBirth& birth) {
  const Position& position = game_.position();
  const auto holds = [&](Point cell, Cell color) {
    return position.bounds().contains(cell) && position.at(cell) == color;
  };
  if (may_act() && holds(birth.target, Cell::Dead) &&
      (!birth.paid || holds(*birth.paid, game_.standing().color_to_move())))
    birth_ = birth;
}

bool TurnEditor::take_back_action_at(Point cell) {
  for (std::size_t index = game_.staged().size(); index-- > 0;) {
    if (std::ranges::count(game_.staged()[index].cells(), cell) == 0) continue;
    game_.unstage(index);
    return true;
  }
  return false;
}

void TurnEditor::note_gesture(std::size_t staged_before) {
  if (staged_before == 0) {
    gestures_.clear();
    strike_places_.clear();
  }
  for (const Action& action : std::span(game_.staged()).subspan(staged_before))
    gestures_[{action.target.x, action.target.y}] = gesture_;
}

int TurnEditor::gesture_of(const Action& action) const {
  const auto found = gestures_.find({action.target.x, action.target.y});
  return found != gestures_.end() ? found->second : 0;
}

void TurnEditor::take_back_gesture(int gesture) {
  for (std::size_t index = game_.staged().size(); index-- > 0;) {
    if (index < game_.staged().size() && gesture_of(game_.staged()[index]) == gesture)
      game_.unstage(index);
  }
}

void TurnEditor::stamp(const Stamp& stamp, Point cell, std::int64_t reach) {
  complaint_.clear();
  birth_.reset();
  if (!may_act() || !game_.position().bounds().contains(cell)) return;
  const std::vector<Action> before = game_.staged();
  if (const Action* near = action_near(before, cell, reach))
    return take_back_gesture(gesture_of(*near));
  if (!before.empty() && stamp.births() > game_.actions_left())
    take_back_gesture(gesture_of(before.back()));
  const std::size_t kept = game_.staged().size();
  try {
    stage_stamp(game_, stamp, cell);
    begin_gesture();
    note_gesture(kept);
  } catch (const BadInput& error) {
    go_to(game_.played());
    for (const Action& action : before) accept(game_.stage(action));
    complaint_ = capitalized(error.what()) + '.';
  }
}

void TurnEditor::take_back_with(const Action& action) {
  complaint_.clear();
  birth_.reset();
  if (may_act() && std::ranges::count(game_.staged(), action) > 0)
    take_back_gesture(gesture_of(action));
}

std::vector<Strike> TurnEditor::strikes() const {
  std::vector<Strike> strikes;
  for (const auto& [gesture, place] : strike_places_) {
    Strike strike{place, {}};
    for (const Action& action : game_.staged()) {
      if (gesture_of(action) == gesture) strike.actions.push_back(action);
    }
    if (!strike.actions.empty()) strikes.push_back(std::move(strike));
  }
  return strikes;
}

void TurnEditor::strike(Point place, const std::function<Strike()>& find) {
  complaint_.clear();
  birth_.reset();
  if (!may_act() || game_.standing().result) return;
  for (const Strike& staged : strikes()) {
    // The second click of a double click comes before the first shows.
    if (staged.place == place) return;
  }
  if (game_.actions_left() == 0) {
    accept(Foul{Foul::Kind::NoActionsLeft, {}});
    return;
  }
  if (const auto why = why_no_more_strikes(std::ssize(strikes()), game_.settings())) {
    complaint_ = capitalized(*why) + '.';
    return;
  }
  const Strike found = find();
  if (found.actions.empty()) complaint_ = "No kill or birth near there gains anything.";
  const std::size_t before = game_.staged().size();
  begin_gesture();
  for (const Action& action : found.actions) accept(game_.stage(action));
  note_gesture(before);
  strike_places_[gesture_] = place;
}

void TurnEditor::drag(Brush brush, Point from, Point to, std::int64_t radius) {
  complaint_.clear();
  birth_.reset();
  if (!may_act()) return;
  const std::size_t before = game_.staged().size();
  const Point span = to - from;
  const std::int64_t stride = brush == Brush::Kill ? std::max<std::int64_t>(radius / 2, 1) : 1;
  const std::int64_t stops = std::max(std::abs(span.x), std::abs(span.y)) / stride + 1;
  for (std::int64_t stop = 0; stop <= stops && complaint_.empty(); ++stop) {
    const Point at = from + Point{span.x * stop / stops, span.y * stop / stops};
    brush == Brush::Kill ? kill_around(at, radius) : plant(at);
  }
  note_gesture(before);
}

void TurnEditor::kill_around(Point center, std::int64_t radius) {
  for (const Point cell : hostile_cells(game_, center, radius)) {
    if (!accept(game_.stage(Action::kill(cell)))) return;
  }
}

void TurnEditor::plant(Point cell) {
  const Position& position = game_.position();
  if (!position.bounds().contains(cell) || position.at(cell) != Cell::Dead) return;
  const Rect region = intersection(Rect::around(cell, kPaymentRange), position.bounds());
  const Board next = position.future_of(region, 1);
  // Cells that are about to die come first, then the furthest, and never those just planted.
  std::vector<std::pair<std::pair<bool, std::int64_t>, Point>> offers;
  for_each_live(position.read(region), [&](Point within, Cell color) {
    const Point point = region.corner() + within;
    if (color != game_.standing().color_to_move() ||
        std::ranges::count(game_.staged(), point, &Action::target) > 0)
      return;
    offers.push_back({{next.at(within) == Cell::Dead, squared_distance(point, cell)}, point});
  });
  if (offers.size() < 2) {
    complaint_ = "You have no two cells near here to pay for a birth.";
    return;
  }
  std::ranges::stable_sort(offers, std::greater{}, [](const auto& offer) { return offer.first; });
  accept(game_.stage(Action::birth(cell, offers[0].second, offers[1].second)));
}

void TurnEditor::protect_if_ended() {
  if (game_.main_line().standings.back().result) game_.protect_line();
}

bool TurnEditor::is_birth_paid() {
  complaint_ = birth_ ? "Pay for the birth first, or click it to take it back." : "";
  return !birth_;
}

bool TurnEditor::end_turn(std::int64_t milliseconds) {
  protect_if_ended();
  return is_birth_paid() && may_act() && !is_live() && accept(game_.end_turn(milliseconds));
}

std::optional<net::Play> TurnEditor::hand_in_turn(Turn::Kind kind) {
  if (kind == Turn::Kind::Swap && may_act()) go_to(game_.played());
  if (!is_live() || !may_act() || !is_birth_paid()) return std::nullopt;
  if (kind == Turn::Kind::Play && game_.staged().empty() &&
      game_.settings().passing == Passing::Forbidden) {
    accept(Foul{Foul::Kind::MustAct, {}});
    return std::nullopt;
  }
  seating_->has_sent_turn = true;
  return net::Play{seating_->revision, to_string(Turn{kind, game_.staged(), {}, 0})};
}

void TurnEditor::recall_turn() {
  if (seating_) seating_->has_sent_turn = false;
}

bool TurnEditor::follow(const net::Reply& reply) {
  const net::State& state = *net::state_in(reply);
  // After a dropped line, a turn that is half made stays.
  if (seating_ && seating_->revision == state.revision) return false;
  const auto* welcome = std::get_if<net::Welcome>(&reply);
  seating_ =
      Seating{welcome != nullptr ? welcome->seat : seating_->seat, state.revision, state.hints};
  complaint_.clear();
  birth_.reset();
  net::follow(game_, reply);
  return true;
}

bool TurnEditor::play(const Turn& turn) {
  protect_if_ended();
  go_to(game_.played());
  return accept(game_.play(turn));
}

void TurnEditor::stage(const std::vector<Action>& actions, const std::vector<Strike>& strikes) {
  go_to(game_.played());
  auto last_strike = strikes.end();
  for (std::size_t at = 0; at < actions.size(); ++at) {
    const auto strike = std::ranges::find_if(strikes, [&](const Strike& each) {
      return std::ranges::count(each.actions, actions[at]) > 0;
    });
    const bool is_struck = strike != strikes.end();
    const bool is_apart = std::exchange(last_strike, strike) != strike || at == 0 ||
                          (!is_struck && places_of({actions[at - 1], actions[at]}).size() > 1);
    if (is_apart || game_.settings().size.cells() <= kLargestDuel) begin_gesture();
    const std::size_t before = game_.staged().size();
    accept(game_.stage(actions[at]));
    note_gesture(before);
    if (is_struck) strike_places_[gesture_] = strike->place;
  }
}

void TurnEditor::play_on() {
  protect_if_ended();
  game_.forget_undone_turns();
}

void TurnEditor::replay(std::size_t turns) {
  const std::vector<Action> staged = game_.staged();
  const std::size_t played = game_.played();
  game_.go_to(played - turns);
  while (game_.played() < played) play_or_refuse(game_, Turn(game_.turns()[game_.played()]));
  for (const Action& action : staged) accept(game_.stage(action));
}

void TurnEditor::continue_with(const Record& record) {
  go_to(game_.played());
  golad::continue_with(game_, record);
}

void TurnEditor::go_to_bookmark(const SavedGame& saved) {
  saved.go_to_bookmark(game_);
  stage(saved.staged, saved.strikes);
  if (saved.birth) resume_birth(*saved.birth);
}

void TurnEditor::leave_variation() {
  go_to(game_.played());
  game_.leave_variation();
}

void TurnEditor::set_ai(int player, std::optional<Level> level) {
  game_.set_ai(player, level);
  if (Umpire::is_ai_to_move(game_)) go_to(game_.played());
}

void TurnEditor::undo() {
  if (is_live() && seating_->has_sent_turn) return;
  complaint_.clear();
  if (birth_ && birth_->paid) {
    birth_->paid.reset();
  } else if (birth_) {
    birth_.reset();
  } else if (!game_.staged().empty()) {
    take_back_gesture(gesture_of(game_.staged().back()));
  } else if (const std::optional played = Umpire::played_after_undo(game_)) {
    go_to(*played);
  }
}

void TurnEditor::redo() {
  if (const std::optional played = Umpire::played_after_redo(game_)) go_to(*played);
}

void TurnEditor::go_to(std::size_t played) {
  complaint_.clear();
  birth_.reset();
  game_.go_to(std::min(played, game_.turns().size()));
}

}  // namespace golad::viewer
