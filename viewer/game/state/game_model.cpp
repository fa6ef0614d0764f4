#include "viewer/game/state/game_model.h"

#include <fmt/core.h>

#include <random>
#include <utility>

#include "core/io/text.h"
#include "viewer/game/state/ratings.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

constexpr double kWorkingZoom = 16;
constexpr double kLargestBoardWithoutBrush = 32 * 32;
/// The AI's move is marked this long before it is played, so that it can be followed.
constexpr double kShowMoveSeconds = 0.5;
/// The result then stands in the panel alone, and hides no cells.
constexpr double kShowResultSeconds = 4;

std::string in_short(const Turn& turn) {
  if (turn.actions.empty()) return turn.kind == Turn::Kind::Swap ? "a swap" : "a pass";
  if (turn.actions.size() > 1) return "the " + counted(std::ssize(turn.actions), "marked action");
  return turn.actions.front().sacrifices ? "the marked birth" : "the marked kill";
}

}  // namespace

GameModel::GameModel(LoadStepper load, Inbox& inbox, std::filesystem::path autosave,
                     const Preferences& preferences)
    : preferences_(preferences),
      inbox_(inbox),
      advisor_(thread_, inbox),
      thread_(std::move(load), inbox, std::move(autosave)),
      game_(thread_.snapshot()) {}

void GameModel::update(bool on_screen) {
  const auto before = std::exchange(game_, thread_.snapshot());
  if (game_ != before) umpire_.follow(*game_);
  const bool is_new_game = game_->game_number != before->game_number;
  if (is_new_game) {
    lesson_ = opening_lesson_;
    camera_.set_board(game_->settings.size);
    fit();
    is_solvable_ = !lesson_ && !solver::why_not_solvable(game_->settings);
    umpire_.pause_ai(false);
    advisor_.chances.reset();
  }
  const bool is_new_turn = is_new_game || game_->turns_made != before->turns_made;
  if (is_new_turn) umpire_.restart_clock();
  if (is_new_turn || game_->turns.size() != before->turns.size()) advisor_.forget_review();
  if (game_->settings.ai != before->settings.ai) advisor_.forget_turn();
  if (game_->turn_serial != before->turn_serial) begin_turn();
  announces_result_ = game_->standing.result && film_time_.seconds() < kShowResultSeconds;
  watch_clock(on_screen);
  run_ai(on_screen);
  const bool blue_to_pass =
      lesson_ && game_->standing.mover == 1 && !game_->standing.result && game_->undone == 0;
  if (blue_to_pass && !animation() && up_to_date()) end_turn();
}

bool GameModel::up_to_date() const { return thread_.settled() && game_ == thread_.snapshot(); }

void GameModel::begin_turn() {
  visited_ = 0;
  film_ = game_->film;
  film_time_ = {};
  advisor_.forget_turn();
}

void GameModel::run_ai(bool on_screen) {
  ai_is_due_ = on_screen && umpire_.is_ai_due();
  if (!on_screen || lesson_ || game_->game_number == 0) return;
  if (preferences_.evaluation_bar) advisor_.ask_chances();
  if (shows_ratings && is_solvable_) advisor_.ask_ratings([this] { shows_ratings = false; });
  if (!std::exchange(hint_was_shown_, advisor_.hint.has_value()) && advisor_.hint)
    bring_into_sight(*advisor_.hint);
  if (!ai_is_due_) return;
  advisor_.ask_move(*umpire_.ai_to_move(), [this] { umpire_.pause_ai(true); });
  if (!advisor_.move || animation()) move_shown_ = {};
  if (!advisor_.move || (preferences_.animate && move_shown_.seconds() < kShowMoveSeconds)) return;
  play_for_ai(*std::exchange(advisor_.move, std::nullopt));
}

void GameModel::play_for_ai(Advisor::Move move) {
  move.turn.milliseconds = umpire_.milliseconds_spent();
  thread_.play(move.turn, move.standing,
               preferences_.animate && move.turn.kind == Turn::Kind::Play);
  // If the turn has failed, the AI must not seem to be thinking still.
  thread_.consult([this, standing = move.standing](const Game& game) {
    if (game.standing() != standing) return;
    inbox_.post([this] {
      advisor_.forget_turn();
      umpire_.pause_ai(true);
    });
  });
}

void GameModel::play_at_once(Turn::Kind kind) {
  thread_.play({kind, {}, {}, umpire_.milliseconds_spent()}, game_->standing, false);
}

void GameModel::go_to(std::size_t played) {
  thread_.act([played](TurnBuilder& builder) { builder.go_to(played); });
}

void GameModel::set_ai(int player, std::optional<Level> level) { thread_.set_ai(player, level); }

bool GameModel::can_hint() const {
  // With every action spent, there is nothing left to advise.
  return !lesson_ && !is_ai_to_move() && !advisor_.seeks_hint() &&
         (advisor_.hint || game_->actions_left > 0);
}

void GameModel::hint() {
  if (!can_hint()) return;
  const std::optional turn = std::exchange(advisor_.hint, std::nullopt);
  if (!turn) return advisor_.ask_hint();
  if (turn->kind == Turn::Kind::Swap) return swap_sides();
  thread_.act([turn](TurnBuilder& builder) { builder.stage(turn->actions); });
  if (turn->actions.empty()) end_turn();
}

void GameModel::review() {
  if (game_->has_ended) advisor_.ask_review();
  if (!advisor_.review || advisor_.review->swings.empty()) return;
  const std::vector<ai::Swing>& swings = advisor_.review->swings;
  const auto later = std::ranges::upper_bound(swings, game_->played, {}, &ai::Swing::turn);
  const ai::Swing& next = later != swings.end() ? *later : swings.front();
  go_to(next.turn);
  bring_into_sight(next.better);
}

void GameModel::bring_into_sight(const Turn& turn) {
  if (turn.actions.empty() || camera_.cells_in_sight().contains(turn.actions.back().target)) return;
  camera_.look_at(Rect::at(turn.actions.back().target, {1, 1}), camera_.zoom());
}

const ai::Swing* GameModel::swing_at(std::size_t played) const {
  if (!advisor_.review) return nullptr;
  const auto swing = std::ranges::find(advisor_.review->swings, played, &ai::Swing::turn);
  return swing != advisor_.review->swings.end() ? &*swing : nullptr;
}

const Turn* GameModel::marked_turn() const {
  if (advisor_.move) return &advisor_.move->turn;
  if (advisor_.hint) return &*advisor_.hint;
  const ai::Swing* swing = swing_at(game_->played);
  return swing != nullptr ? &swing->better : nullptr;
}

std::string GameModel::advice() const {
  const std::string mover = capitalized(name_of(game_->standing.color_to_move()));
  if (advisor_.seeks_hint()) return "Looking for a good turn…";
  if (advisor_.hint) return "Try " + in_short(*advisor_.hint) + '.';
  if (const ai::Swing* swing = swing_at(game_->played)) {
    return fmt::format("{}'s chances fell by {:.0f} points here. Better was {}.", mover,
                       100 * swing->loss, in_short(swing->better));
  }
  if (shows_ratings && is_solvable_ && game_->staged.empty() && !game_->birth) {
    return advisor_.ratings ? verdict(*advisor_.ratings, game_->standing.color_to_move())
                            : "Solving…";
  }
  if (!is_ai_to_move()) return "";
  if (is_ai_held()) return "The AI waits until you let it play on.";
  return advisor_.move ? mover + " plays " + in_short(advisor_.move->turn) + '.'
                       : mover + " is thinking…";
}

void GameModel::watch_clock(bool on_screen) {
  // The AI's move is shown before it is played, which is not thinking.
  umpire_.stop_clock(!on_screen || animation() || advisor_.move);
  if (!up_to_date()) return;
  if (const std::optional timeout = umpire_.call_time())
    thread_.play(*timeout, game_->standing, false);
}

void GameModel::look() {
  if (game_->game_number == 0) return;
  thread_.look({camera_.view(), camera_.zoom() >= kCloseUp, preferences_.palette()});
}

void GameModel::fit() { camera_.fit(Rect::of(game_->settings.size)); }

std::optional<std::pair<std::shared_ptr<const Scene>, double>> GameModel::animation() const {
  const double seconds = film_.size() == 1 ? 0.3 : 0.7;
  const double at = film_time_.seconds() / seconds * static_cast<double>(film_.size());
  const auto index = static_cast<std::size_t>(at);
  if (index >= film_.size()) return std::nullopt;
  return std::pair{film_[index], at - static_cast<double>(index)};
}

void GameModel::open(std::function<Record()> make, Autosave autosave) {
  opening_lesson_.reset();
  thread_.open(std::move(make), autosave);
}

void GameModel::open_lesson(int lesson) {
  opening_lesson_ = lesson;
  thread_.open([lesson] { return lessons()[lesson].record(); }, Autosave::Never);
}

void GameModel::rematch() {
  if (lesson_) return open_lesson(*lesson_);
  Record record;
  record.settings = game_->settings;
  record.settings.seed = std::random_device()();
  open([record] { return record; });
}

std::string GameModel::prompt() const {
  if (std::string text = advice(); !text.empty()) return text;
  if (camera_.zoom() >= kCloseUp || game_->actions_left == 0 || game_->birth) return game_->prompt;
  if (!has_brush()) return "Click the board to zoom in.";
  return brush == Brush::Kill ? "Drag over opponents' cells to kill them, or click to zoom in."
                              : "Drag to give birth along a line, or click to zoom in.";
}

bool GameModel::has_brush() const {
  return game_->settings.size.cells() > kLargestBoardWithoutBrush;
}

void GameModel::click(Point cell) {
  film_.clear();
  if (camera_.zoom() >= kCloseUp)
    return thread_.act([cell](TurnBuilder& builder) { builder.click(cell); });
  if (Rect::of(game_->settings.size).contains(cell))
    camera_.look_at(Rect::at(cell, {1, 1}), kWorkingZoom);
}

void GameModel::drag(Point to, std::int64_t radius) {
  const Point from = std::exchange(stroke_end_, to);
  if (from == to) return;
  thread_.act([=, brush = brush](TurnBuilder& builder) { builder.drag(brush, from, to, radius); });
}

void GameModel::end_turn() {
  if (!is_ai_to_move()) return thread_.end_turn(umpire_.milliseconds_spent(), preferences_.animate);
  umpire_.pause_ai(!is_ai_held());
  if (game_->undone > 0) thread_.act(&TurnBuilder::play_on);
}

void GameModel::visit_last_turn() {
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
