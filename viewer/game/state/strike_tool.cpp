#include "viewer/game/state/strike_tool.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/game/gestures/places.h"
#include "core/game/strikes/targets.h"
#include "core/io/text.h"

namespace golad::viewer {
namespace {

/// A mark or a staged strike this near is the one that is meant.
constexpr double kMouseReachPixels = 13;
constexpr double kFingerReachPixels = 22;
/// Two marks this near could not be told apart.
constexpr double kOverlapPixels = 12;
/// A hand that holds a mouse still moves it this far.
constexpr double kTremblePixels = 3;
constexpr double kRestSeconds = 0.15;

std::int64_t reach_of(const StrikeTool::Pointing& pointing) {
  return std::llround(pointing.cells_a_pixel *
                      (pointing.by == Pointer::Finger ? kFingerReachPixels : kMouseReachPixels));
}

bool is_within(std::int64_t reach, Point cell, Point other) {
  return squared_distance(cell, other) <= reach * reach;
}

}  // namespace

void StrikeTool::update(const std::shared_ptr<const GameSnapshot>& game, const Palette& palette,
                        bool is_in_use, bool is_up_to_date) {
  const std::shared_ptr before = std::exchange(game_, game);
  const bool is_new_game = game->game_number != before->game_number;
  if (is_new_game) amount_ = usual_strike_actions(game->settings);
  const bool is_new_turn = is_new_game || game->standing != before->standing;
  if (is_new_turn || is_in_use != is_in_use_ || palette != palette_) {
    forget_position();
    survey_ = {};
  } else if (game != before && game->staged != before->staged) {
    // The survey stands until there is a new one, so that the marks do not flicker.
    forget_position();
    drop_struck_marks();
  }
  is_in_use_ = is_in_use;
  palette_ = palette;
  if (!is_up_to_date) return;
  if (std::exchange(is_committing_, false)) set_aim(std::nullopt);
  if (is_in_use && game->actions_left > 0 && !std::exchange(has_asked_, true)) ask_for_setting();
}

void StrikeTool::forget_position() {
  position_stop_.renew();
  has_asked_ = false;
  setting_.reset();
  set_aim(std::nullopt);
}

void StrikeTool::ask_for_setting() {
  thread_.consult(
      [this, stop = position_stop_.token(), seen = game_, palette = palette_](const Game& game) {
        if (stop.stop_requested()) return;
        auto setting = std::make_shared<const StrikeSetting>(
            StrikeSetting{StrikeField(game), seen->summary, palette});
        inbox_.post(stop, [this, setting = std::move(setting)] { take_setting(setting); });
      });
}

void StrikeTool::take_setting(std::shared_ptr<const StrikeSetting> setting) {
  setting_ = std::move(setting);
  search();
  const std::stop_token stop = position_stop_.token();
  surveyor_.post(stop, [this, stop, setting = setting_](const WorkContext& context) {
    inbox_.post(stop, [this, survey = survey_strikes(*setting, context)] {
      survey_ = survey;
      drop_struck_marks();
    });
  });
}

void StrikeTool::drop_struck_marks() {
  std::erase_if(survey_.marks, [&](Point mark) {
    return !has_strike_left() || std::ranges::any_of(game_->strikes, [&](const Strike& strike) {
      return is_within(kStrikeRadius, mark, strike.place);
    });
  });
}

void StrikeTool::search() {
  search_stop_.renew();
  preview_.reset();
  if (!aim_ || !setting_ || is_committing_) return;
  const std::stop_token stop = search_stop_.token();
  searcher_.post(stop, [this, stop, setting = setting_, place = *aim_,
                        actions = amount()](const WorkContext& context) {
    preview_strike(*setting, place, actions, context, [&](const StrikePreview& preview) {
      inbox_.post(stop, [this, preview] { preview_ = preview; });
    });
  });
}

void StrikeTool::set_aim(std::optional<Point> place) {
  if (std::exchange(aim_, place) != place) search();
}

std::int64_t StrikeTool::most_amount() const {
  return std::clamp<std::int64_t>(game_->actions_left, 1, kMostStrikeActions);
}

void StrikeTool::set_amount(std::int64_t actions) {
  const std::int64_t before = amount();
  amount_ = std::clamp<std::int64_t>(actions, 1, most_amount());
  if (amount_ != before) search();
}

std::vector<Point> StrikeTool::marks_apart(double cells_a_pixel) const {
  const std::int64_t overlap = std::llround(kOverlapPixels * cells_a_pixel);
  std::vector<Point> marks;
  if (aim_ && std::ranges::count(survey_.marks, *aim_) > 0) marks.push_back(*aim_);
  for (const Point mark : survey_.marks) {
    if (std::ranges::none_of(marks, [&](Point other) { return is_within(overlap, mark, other); }))
      marks.push_back(mark);
  }
  return marks;
}

std::optional<Point> StrikeTool::mark_at(const Pointing& pointing) const {
  const std::vector marks = marks_apart(pointing.cells_a_pixel);
  const auto nearest = std::ranges::min_element(
      marks, {}, [&](Point mark) { return squared_distance(mark, pointing.cell); });
  if (nearest == marks.end() || !is_within(reach_of(pointing), *nearest, pointing.cell))
    return std::nullopt;
  return *nearest;
}

const Action* StrikeTool::staged_at(const Pointing& pointing) const {
  const std::int64_t reach = reach_of(pointing);
  const Action* found =
      pointing.only_at_marks ? nullptr : action_near(game_->staged, pointing.cell, reach);
  for (const Strike& strike : game_->strikes) {
    const auto is_hit = [&](Rect place) { return place.grown(reach).contains(pointing.cell); };
    if (is_hit(Rect::at(strike.place, {1, 1}).grown(1)) ||
        std::ranges::any_of(places_of(strike.actions), is_hit))
      found = strike.actions.data();
  }
  const std::optional mark = mark_at(pointing);
  const bool is_mark_nearer =
      found != nullptr && mark &&
      squared_distance(*mark, pointing.cell) < squared_distance(found->target, pointing.cell);
  return is_mark_nearer ? nullptr : found;
}

bool StrikeTool::takes(const Pointing& pointing) const {
  return is_in_use_ && (!pointing.only_at_marks || mark_at(pointing) ||
                        staged_at(pointing) != nullptr || is_second_tap(pointing));
}

bool StrikeTool::has_moved(const Pointing& pointing) {
  if (pointing.cell != seen_at_) {
    if (std::exchange(since_move_, {}).seconds() >= kRestSeconds) rested_at_ = seen_at_;
    seen_at_ = pointing.cell;
  }
  // Close up, the least move may still cross the corner of a cell.
  const std::int64_t slack =
      pointing.by == Pointer::Mouse
          ? std::max<std::int64_t>(std::llround(kTremblePixels * pointing.cells_a_pixel), 2)
          : 0;
  return !is_within(slack, pointing.cell, rested_at_) ||
         !is_within(3 * slack, pointing.cell, aimed_from_);
}

void StrikeTool::follow(const Pointing& pointing) {
  if (!has_moved(pointing) && aim_) return;
  aimed_by_ = pointing.by;
  aimed_from_ = rested_at_ = pointing.cell;
  const bool can_aim = takes(pointing) && staged_at(pointing) == nullptr && game_->actions_left > 0;
  set_aim(can_aim ? std::optional(mark_at(pointing).value_or(pointing.cell)) : std::nullopt);
}

void StrikeTool::point_at(const std::optional<Pointing>& pointing) {
  would_take_back_ = false;
  if (is_committing_ || !is_in_use_) return;
  if (!pointing && aimed_by_ == Pointer::Mouse) set_aim(std::nullopt);
  if (!pointing || pointing->by == Pointer::Finger) return;
  follow(*pointing);
  would_take_back_ = !aim_ && staged_at(*pointing) != nullptr;
}

bool StrikeTool::is_second_tap(const Pointing& pointing) const {
  if (pointing.by != Pointer::Finger || !aim_) return false;
  const std::int64_t reach = reach_of(pointing);
  const std::int64_t apart = std::min(squared_distance(pointing.cell, *aim_),
                                      squared_distance(pointing.cell, aimed_from_));
  const std::optional mark = mark_at(pointing);
  return apart <= reach * reach && (!mark || apart <= squared_distance(pointing.cell, *mark));
}

bool StrikeTool::click(const Pointing& pointing) {
  if (!is_in_use_) return false;
  const bool is_confirmed = pointing.by != Pointer::Finger || is_second_tap(pointing);
  if (!is_second_tap(pointing)) follow(pointing);
  if (aim_) {
    if (is_confirmed) commit();
    return true;
  }
  const Action* staged = staged_at(pointing);
  if (staged == nullptr) return false;
  thread_.act([action = *staged](TurnEditor& editor) { editor.take_back_with(action); });
  return true;
}

void StrikeTool::aim_at_next_mark() {
  const std::vector<Point>& marks = survey_.marks;
  const auto aimed = std::ranges::find(marks, aim_);
  const Point next = aimed == marks.end() || aimed + 1 == marks.end() ? marks.front() : aimed[1];
  aimed_by_ = Pointer::Keys;
  aimed_from_ = rested_at_ = seen_at_ = next;
  set_aim(next);
}

bool StrikeTool::has_strike_left() const {
  return game_->actions_left > 0 &&
         std::ssize(game_->strikes) < most_strikes_in_turn(game_->settings);
}

bool StrikeTool::drop_tapped_aim() {
  if (!awaits_commit() || aimed_by_ != Pointer::Finger) return false;
  set_aim(std::nullopt);
  thread_.act([](TurnEditor& editor) {
    editor.complain(
        "That strike was only aimed. Tap its place twice to make it, or end the turn again.");
  });
  return true;
}

bool StrikeTool::can_commit() const {
  return aim_ && !(preview_ && preview_->is_final() && preview_->strike.actions.empty());
}

void StrikeTool::commit() {
  if (!can_commit()) return;
  search_stop_.renew();
  is_committing_ = true;
  const std::optional found =
      preview_ && preview_->is_final() ? std::optional(preview_->strike) : std::nullopt;
  thread_.act([found, setting = setting_, place = *aim_, actions = amount(),
               standing = game_->standing](TurnEditor& editor) {
    const Game& game = editor.game();
    if (game.standing() != standing) return;
    // Clicks may come faster than snapshots, and so before the setting has followed the game.
    const bool is_current =
        setting && setting->field.standing == standing && setting->field.staged == game.staged();
    editor.strike(place, [&] {
      if (!is_current) return find_strike(StrikeField(game), place, actions);
      return found ? *found : find_strike(setting->field, place, actions);
    });
  });
}

std::string StrikeTool::prompt() const {
  if (is_committing_) return "Striking…";
  if (!has_strike_left()) return "End your turn, or click a strike to take it back.";
  if (!aim_) {
    return game_->staged.empty()
               ? "Click a place to strike there. Crosshairs mark where it would pay."
               : "Strike again, or end your turn. A click on a strike takes it back.";
  }
  // A screen reader is told only of the final outcome.
  if (!preview_ || !preview_->is_final()) return "Looking for the best strike there…";
  std::string text = fmt::format("At {}: {}", to_string(*aim_), preview_->text());
  if (preview_->strike.actions.empty()) return text + '.';
  if (!preview_->is_for_land) {
    text += ", in " + counted(preview_->generations, "generation");
  } else if (survey_.best_seed.lead() > 0) {
    text += fmt::format(". A good seed: {} for {}", survey_.best_seed.text(),
                        game_->growth->seed_cells);
  }
  return text + (aimed_by_ == Pointer::Finger ? ". Tap again to strike." : ".");
}

}  // namespace golad::viewer
