#include "viewer/state/play.h"

#include <random>
#include <utility>

#include "viewer/state/tutorial.h"

namespace golad::viewer {
namespace {

constexpr double kWorkingZoom = 16;
constexpr double kLargestBoardWithoutBrush = 32 * 32;

}  // namespace

Play::Play(LoadStepper load, Inbox& inbox, std::filesystem::path autosave,
           const Preferences& preferences)
    : preferences_(preferences),
      match_(std::move(load), inbox, std::move(autosave)),
      game_(match_.snapshot()) {}

void Play::update(bool on_screen) {
  const auto before = std::exchange(game_, match_.snapshot());
  if (game_->game_number != before->game_number) {
    lesson_ = opening_lesson_;
    camera_.set_board(game_->settings.size);
    fit();
  }
  if (game_->turn_serial != before->turn_serial) begin_turn();
  run_clock(on_screen);
  const bool blue_to_pass = lesson_ && game_->standing.mover == 1 && !game_->standing.result &&
                            game_->played == game_->turns.size();
  if (blue_to_pass && !animation() && up_to_date()) end_turn();
}

bool Play::up_to_date() const { return match_.settled() && game_ == match_.snapshot(); }

void Play::begin_turn() {
  seconds_spent_ = 0;
  flag_fell_ = false;
  visited_ = 0;
  film_ = game_->film;
  film_time_ = {};
}

void Play::run_clock(bool on_screen) {
  const double passed = std::exchange(tick_, {}).seconds();
  if (clock_running_) seconds_spent_ += passed;
  // Looking back over the game is free, until a player starts on another turn there.
  const bool at_play = game_->played == game_->turns.size() || !game_->staged.empty();
  clock_running_ = on_screen && at_play && game_->game_number > 0 &&
                   game_->settings.clock_seconds > 0 && !game_->standing.result && !animation();
  if (clock_running_ && milliseconds_left(game_->standing.mover) <= 0 && up_to_date() &&
      !std::exchange(flag_fell_, true)) {
    match_.give_up(Turn::Kind::Timeout, spent());
  }
}

std::int64_t Play::spent() const {
  const std::int64_t left = game_->standing.seats[game_->standing.mover].milliseconds_left;
  return std::min(left, static_cast<std::int64_t>(1000 * seconds_spent_));
}

std::int64_t Play::milliseconds_left(int player) const {
  return game_->standing.seats[player].milliseconds_left -
         (player == game_->standing.mover ? spent() : 0);
}

void Play::look() {
  if (game_->game_number == 0) return;
  match_.look({camera_.view(), camera_.zoom() >= kCloseUp, preferences_.palette()});
}

void Play::fit() { camera_.fit(Rect::of(game_->settings.size)); }

std::optional<std::pair<std::shared_ptr<const Scene>, double>> Play::animation() const {
  const double seconds = film_.size() == 1 ? 0.3 : 0.7;
  const double at = film_time_.seconds() / seconds * static_cast<double>(film_.size());
  const auto index = static_cast<std::size_t>(at);
  if (index >= film_.size()) return std::nullopt;
  return std::pair{film_[index], at - static_cast<double>(index)};
}

void Play::open(std::function<Record()> make) {
  opening_lesson_.reset();
  match_.open(std::move(make), true);
}

void Play::open_lesson(int lesson) {
  opening_lesson_ = lesson;
  match_.open([lesson] { return lessons()[lesson].record(); }, false);
}

void Play::rematch() {
  if (lesson_) return open_lesson(*lesson_);
  Record record;
  record.settings = game_->settings;
  record.settings.seed = std::random_device()();
  open([record] { return record; });
}

std::string Play::prompt() const {
  if (camera_.zoom() >= kCloseUp || game_->actions_left == 0 || game_->birth) return game_->prompt;
  if (!has_brush()) return "Click the board to zoom in.";
  return brush == Brush::Kill ? "Drag over opponents' cells to kill them, or click to zoom in."
                              : "Drag to give birth along a line, or click to zoom in.";
}

bool Play::has_brush() const { return game_->settings.size.cells() > kLargestBoardWithoutBrush; }

void Play::click(Point cell) {
  film_.clear();
  if (camera_.zoom() >= kCloseUp) return match_.act([cell](Table& table) { table.click(cell); });
  if (Rect::of(game_->settings.size).contains(cell))
    camera_.look_at(Rect::at(cell, {1, 1}), kWorkingZoom);
}

void Play::drag(Point from, Point to, std::int64_t radius) {
  match_.act([=, brush = brush](Table& table) { table.drag(brush, from, to, radius); });
}

void Play::end_turn() { match_.end_turn(spent(), preferences_.animate); }

void Play::visit_last_turn() {
  const std::vector<Action>& actions = game_->last_actions;
  if (actions.empty()) return;
  const Point here = actions[visited_ % actions.size()].target;
  camera_.look_at(Rect::at(here, {1, 1}), std::max(camera_.zoom(), kWorkingZoom));
  // Those right beside it have now been seen too.
  const Rect near = Rect::at(here, {1, 1}).grown(12);
  for (std::size_t tries = 0;
       tries < actions.size() && near.contains(actions[visited_ % actions.size()].target); ++tries)
    ++visited_;
}

}  // namespace golad::viewer
