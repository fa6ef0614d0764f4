#include "viewer/game/state/game_model.h"

#include <fmt/core.h>

#include <utility>

#include "core/ai/even_start.h"
#include "core/game/gestures/places.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"
#include "viewer/game/state/ratings.h"

namespace golad::viewer {
namespace {

constexpr double kWorkingZoom = 16;
/// A click this near a stamp takes it back.
constexpr double kTakeBackPixels = 9;
/// After this long the result stands in the panel alone, and hides no cells.
constexpr double kShowResultSeconds = 4;

}  // namespace

GameModel::GameModel(LoadStepper load, Inbox& inbox, Library& library, Preferences& preferences)
    : preferences_(preferences),
      inbox_(inbox),
      library_(library),
      ai_threads_(thread_, inbox),
      tools_(thread_, inbox),
      strikes_(thread_, inbox),
      thread_(std::move(load), library, inbox),
      game_(thread_.snapshot()) {}

void GameModel::update(bool on_screen) {
  progress_.update();
  preferences_.lessons_won |= progress_.all().lessons;
  if (preferences_.lessons_won != progress_.all().lessons)
    progress_.add({{}, {}, preferences_.lessons_won});
  session_->poll(preferences_.animate && on_screen);
  // First, so that the snapshot is never older than an animation that has ended.
  animation_ = thread_.animation().showing();
  if (animation_) turn_shown_ = {};
  const auto before = std::exchange(game_, thread_.snapshot());
  if (game_->game_number != before->game_number) begin_game();
  if (game_->line_serial != before->line_serial) ai_threads_.forget_review();
  if (game_->game_number != before->game_number && game_->notes.is_reviewed && game_->has_ended)
    ai_threads_.ask_review();
  if (game_->settings.ai != before->settings.ai) ai_threads_.forget_turn();
  if (game_->turn_serial != before->turn_serial) begin_turn();
  announces_result_ = game_->standing.result && turn_shown_.seconds() < kShowResultSeconds;
  if (on_screen && game_->game_number > 0 && session_->allows_advice()) ask_for_advice();
  session_->update(*before, on_screen);
  sounds_.follow(
      *before, *game_,
      {steady_seconds(), animation_.has_value(), session_->milliseconds_left(game_->standing.mover),
       session_->is_practice(), session_->gives_verdicts()});
  update_strikes();
  save_notes_if_due();
}

void GameModel::update_strikes() {
  strikes_.update(game_, preferences_.palette(), game_->is_large() && can_act() && aims_strikes(),
                  up_to_date());
}

GameNotes GameModel::notes() const {
  return {session_->milliseconds_on_last_turn(),
          ai_threads_.review || ai_threads_.review_progress(), session_->players(),
          game_->notes.is_rated};
}

void GameModel::save_notes() {
  since_notes_ = {};
  saved_notes_ = notes();
  thread_.note(*game_, saved_notes_);
}

void GameModel::save_notes_if_due() {
  if (game_->game_number == 0) return;
  // A start that is a pattern is written with each save.
  const double seconds_between =
      1 + (game_->settings.pattern ? game_->settings.size.cells() / 1e6 : 0);
  GameNotes now = notes();
  if (session_->is_ticking() && since_notes_.seconds() < seconds_between)
    now.milliseconds = saved_notes_.milliseconds;
  if (now != saved_notes_) save_notes();
}

bool GameModel::up_to_date() const { return thread_.settled() && game_ == thread_.snapshot(); }

void GameModel::begin_game() {
  if (expected_ && expected_->owns(*game_)) {
    session_ = std::exchange(expected_, nullptr);
  } else if (!session_->owns(*game_)) {
    session_ = std::make_shared<LocalSession>(*this);
  }
  camera_.set_hexagonal(game_->settings.automaton.rule.neighborhood == Neighborhood::Hexagonal);
  camera_.set_board(Rect::of(game_->settings.size));
  fit();
  is_solvable_ = !solver::why_not_solvable(game_->settings);
  ai_threads_.chances.reset();
  saved_notes_ = game_->notes;
  cursor.reset();
  tools_.begin_game(*game_);
}

void GameModel::begin_turn() {
  visited_ = 0;
  previews = false;
  turn_shown_ = {};
  ai_threads_.forget_turn();
}

void GameModel::ask_for_advice() {
  if (preferences_.evaluation_bar) ai_threads_.ask_chances();
  if (shows_ratings && is_solvable_) ai_threads_.ask_ratings([this] { shows_ratings = false; });
  if (!std::exchange(hint_was_shown_, ai_threads_.hint.has_value()) && ai_threads_.hint)
    bring_into_sight(*ai_threads_.hint);
}

void GameModel::go_to(std::size_t played) {
  thread_.animation().skip();
  thread_.act([played](TurnEditor& editor) { editor.go_to(played); });
}

bool GameModel::can_hint() const {
  // With every action spent, there is nothing left to advise.
  return session_->gives_hints() && game_->may_act && !ai_threads_.seeks_hint() &&
         (ai_threads_.hint || game_->actions_left > 0);
}

void GameModel::hint() {
  if (!can_hint()) return;
  const std::optional turn = std::exchange(ai_threads_.hint, std::nullopt);
  if (!turn) return session_->ask_hint();
  if (turn->kind == Turn::Kind::Swap) return session_->swap_sides();
  thread_.act([turn, added = ai_threads_.hint_strikes](TurnEditor& editor) {
    std::vector strikes = added;
    for (Strike& staged : editor.strikes()) strikes.push_back(std::move(staged));
    editor.stage(turn->actions, strikes);
  });
  if (turn->actions.empty()) session_->end_turn();
}

void GameModel::review() {
  if (game_->has_ended) ai_threads_.ask_review();
  if (!ai_threads_.review || ai_threads_.review->swings.empty()) return;
  const std::vector<ai::Swing>& swings = ai_threads_.review->swings;
  thread_.act(&TurnEditor::leave_variation);
  const auto later = std::ranges::upper_bound(
      swings, game_->variation_start.value_or(game_->played), {}, &ai::Swing::turn);
  const ai::Swing& next = later != swings.end() ? *later : swings.front();
  go_to(next.turn);
  bring_into_sight(next.better);
}

void GameModel::bring_into_sight(const Turn& turn) {
  if (!turn.actions.empty()) camera_.bring_into_sight(turn.actions.back().target);
}

const ai::Swing* GameModel::swing_at(std::size_t played) const {
  if (!ai_threads_.review || played >= game_->variation_start.value_or(played + 1)) return nullptr;
  const auto swing = std::ranges::find(ai_threads_.review->swings, played, &ai::Swing::turn);
  return swing != ai_threads_.review->swings.end() ? &*swing : nullptr;
}

const Turn* GameModel::marked_turn() const {
  if (ai_threads_.move) return &ai_threads_.move->turn;
  if (ai_threads_.hint) return &*ai_threads_.hint;
  const ai::Swing* swing = swing_at(game_->played);
  return swing != nullptr ? &swing->better : nullptr;
}

std::string GameModel::in_short(const Turn& turn) const {
  if (turn.actions.empty()) return turn.kind == Turn::Kind::Swap ? "a swap" : "a pass";
  if (game_->is_large())
    return places_of(turn.actions).size() > 1 ? "the ringed places" : "the ringed place";
  if (turn.actions.size() > 1) return "the " + counted(std::ssize(turn.actions), "marked action");
  return turn.actions.front().sacrifices ? "the marked birth" : "the marked kill";
}

std::string GameModel::advice() const {
  const std::string mover = capitalized(name_of(game_->standing.color_to_move()));
  if (ai_threads_.seeks_hint()) return "Looking for a good turn…";
  if (ai_threads_.hint) return "Try " + in_short(*ai_threads_.hint) + '.';
  if (const ai::Swing* swing = swing_at(game_->played)) {
    return fmt::format("Turn {} cost {} {:.0f} points of chance. Better was {}.", swing->turn + 1,
                       name_of(game_->standing.color_to_move()), 100 * swing->loss,
                       in_short(swing->better));
  }
  if (shows_ratings && is_solvable() && game_->staged.empty() && !game_->birth) {
    return ai_threads_.ratings ? verdict(*ai_threads_.ratings, game_->standing.color_to_move())
                               : "Solving…";
  }
  if (!session_->is_ai_to_move()) return "";
  if (session_->is_ai_held()) return "The AI waits until you let it play on.";
  return ai_threads_.move ? mover + " plays " + in_short(ai_threads_.move->turn) + '.'
                          : mover + " is thinking…";
}

void GameModel::look() {
  if (game_->game_number == 0) return;
  thread_.look({camera_.view(), is_close_up(), preferences_.palette(), previews});
}

void GameModel::fit() { camera_.fit(Rect::of(game_->settings.size)); }

void GameModel::start(const Settings& settings) {
  thread_.start([settings](const WorkContext& context) {
    SavedGame game(
        Record{ai::with_even_start(settings, hardware_threads(), context), {}, {}, {}, {}});
    game.notes.is_rated = rating::rated_opponent(settings).has_value();
    return game;
  });
}

std::string GameModel::stamp_prompt() const {
  const bool can_pay = tools_.stamp()->births() <= game_->actions_left;
  if (!can_pay && !game_->staged.empty()) {
    const bool last_is_strike =
        !game_->strikes.empty() && game_->strikes.back().actions.back() == game_->staged.back();
    return last_is_strike
               ? "End your turn, or click elsewhere to stamp in place of the last strike."
               : "End your turn, or click elsewhere to move the last stamp.";
  }
  if (game_->growth == nullptr) return "Click to stamp it.";
  return game_->staged.empty()
             ? "Click open land to plant a seed, or a crosshair to strike. Point to see the gain."
             : "Plant or strike again, or end your turn. A click on either takes it back.";
}

std::string GameModel::prompt() const {
  if (std::string text = session_->reason_to_wait(); !text.empty()) return text;
  if (std::string text = advice(); !text.empty()) return text;
  if (session_->is_analysis() && can_act() && game_->staged.empty() && !game_->birth)
    return "The game is over. Turns here are only tried, and it stays as it was played.";
  const auto* local = session_as<LocalSession>();
  if (const auto* result = local != nullptr ? local->rated_result() : nullptr;
      result != nullptr && game_->standing.result && !session_->is_analysis())
    return game_->prompt + ' ' + describe_change(*result);
  if (!can_act() || game_->birth) return game_->prompt;
  if (session_->looks_back() && game_->staged.empty())
    return fmt::format("A turn played here replaces the later {}{}. Redo goes forward.",
                       game_->undone > 1 ? with_commas(game_->undone) : "one",
                       game_->notes.is_rated ? ", and ends the rating" : "");
  if (previews)
    return "The board as this turn will leave it, " +
           counted(game_->settings.generations_per_turn, "generation") + " on.";
  if (tools_.brush == Brush::Strike || strikes_.aim()) return strikes_.prompt();
  if (tools_.brush == Brush::Stamp) return stamp_prompt();
  // How large the cells are is known only once the board has been laid out.
  if (!camera_.has_area()) return "";
  if (is_close_up() || game_->actions_left == 0) return game_->prompt;
  if (!game_->is_large()) return "Click the board to zoom in.";
  return tools_.brush == Brush::Kill
             ? "Drag over opponents' cells to kill them, or click to zoom in."
             : "Drag to give birth along a line, or click to zoom in.";
}

std::int64_t GameModel::take_back_reach() const {
  return static_cast<std::int64_t>(kTakeBackPixels * camera_.scale() / camera_.zoom());
}

std::optional<StrikeTool::Pointing> GameModel::pointing_at(Point cell, Pointer by) const {
  if (!Rect::of(game_->settings.size).contains(cell)) return std::nullopt;
  return StrikeTool::Pointing{cell, by, camera_.scale() / camera_.zoom(),
                              tools_.brush != Brush::Strike};
}

void GameModel::aim_at_next_mark() {
  thread_.animation().skip();
  strikes_.aim_at_next_mark();
  cursor = strikes_.aim();
  camera_.bring_into_sight(*cursor);
}

void GameModel::set_strike_amount(std::int64_t actions) {
  if (!aims_strikes()) tools_.brush = Brush::Strike;
  strikes_.set_amount(actions);
}

void GameModel::click(Point cell, Pointer by) {
  thread_.animation().skip();
  // The tool may have changed since the last frame.
  update_strikes();
  if (const std::optional pointing = pointing_at(cell, by); pointing && strikes_.click(*pointing))
    return;
  if (tools_.brush == Brush::Strike) return;
  if (tools_.brush == Brush::Stamp && can_act()) {
    const std::int64_t reach = take_back_reach();
    return thread_.act(
        [=, stamp = tools_.stamp()](TurnEditor& editor) { editor.stamp(*stamp, cell, reach); });
  }
  if (is_close_up()) return thread_.act([cell](TurnEditor& editor) { editor.click(cell); });
  if (tools_.brush != Brush::Stamp && Rect::of(game_->settings.size).contains(cell))
    camera_.look_at(Rect::at(cell, {1, 1}), std::round(kWorkingZoom * camera_.scale()));
}

void GameModel::hover(std::optional<Point> cell, std::int64_t radius, Pointer by) {
  const bool is_of_use = game_->is_large() && can_act() && !animation() && cell;
  const std::optional pointing = is_of_use ? pointing_at(*cell, by) : std::nullopt;
  strikes_.point_at(pointing);
  const bool is_for_others =
      pointing && !strikes_.takes(*pointing) && (by == Pointer::Finger || !strikes_.aim());
  tools_.point_at(is_for_others ? cell : std::nullopt, radius, game_, preferences_.palette());
}

void GameModel::press(Point cell) {
  stroke_end_ = cell;
  if (game_->is_large()) thread_.act(&TurnEditor::begin_gesture);
}

void GameModel::drag(Point to, std::int64_t radius) {
  const Point from = std::exchange(stroke_end_, to);
  if (from == to || tools_.brush == Brush::Stamp || tools_.brush == Brush::Strike) return;
  thread_.act(
      [=, brush = tools_.brush](TurnEditor& editor) { editor.drag(brush, from, to, radius); });
}

void GameModel::move_cursor(Point steps) {
  constexpr double kLeastStepPixels = 6;
  const Rect board = Rect::of(game_->settings.size);
  const std::int64_t cells =
      std::max(1LL, std::llround(kLeastStepPixels * camera_.scale() / camera_.zoom()));
  const Point to = cursor ? *cursor + Point{steps.x * cells, steps.y * cells}
                          : camera_.cell_at(camera_.area_center());
  cursor = Point{std::clamp<std::int64_t>(to.x, 0, board.width - 1),
                 std::clamp<std::int64_t>(to.y, 0, board.height - 1)};
  if (!camera_.is_fitted() && !camera_.cells_in_sight().grown(-1).contains(*cursor))
    camera_.look_at(Rect::at(*cursor, {1, 1}), camera_.zoom());
}

std::string GameModel::cursor_text() const {
  if (!cursor) return "";
  const Scene& scene = *game_->scene;
  if (scene.frame || !scene.region.contains(*cursor)) return to_string(*cursor);
  const Cell now = scene.cells.at(*cursor - scene.region.corner());
  const Cell next = scene.next.at(*cursor - scene.region.corner());
  return fmt::format("{}: {}{}", to_string(*cursor), name_of(now),
                     now == next          ? ""
                     : next == Cell::Dead ? ", about to die"
                                          : fmt::format(", about to be {}", name_of(next)));
}

std::string GameModel::narration() const {
  const Standing& standing = game_->standing;
  std::string text = session_->is_analysis()  ? "Analysis. "
                     : session_->looks_back() ? "Earlier turn. "
                                              : "";
  if (game_->played > 0) {
    const auto& [color, words] = game_->turns[game_->played - 1];
    text += fmt::format("{}: {}. ", capitalized(name_of(color)), words);
  }
  text += standing.result ? headline(*standing.result)
                          : capitalized(name_of(standing.color_to_move())) + " to move";
  if (can_act() &&
      (session_->is_live() || !std::ranges::all_of(game_->settings.ai, std::logical_not{})))
    text += ", your turn";
  for (int player = 0; player < game_->settings.players; ++player) {
    const Cell color = player_color(player);
    text += fmt::format(". {} has {}", capitalized(name_of(color)),
                        counted(standing.population[color].number(), "cell"));
  }
  return text + '.';
}

void GameModel::take_stamp(TextReader pattern) {
  thread_.consult([this, text = std::make_shared<TextReader>(std::move(pattern)),
                   hold = inbox_.hold_input()](const Game& /*game*/) {
    inbox_.post([this, hold, stamp = read_stamp(std::move(*text))] { tools_.take_own(stamp); });
  });
}

std::size_t GameModel::recent_places() const {
  std::size_t count = 0;
  for (const RecentTurn& turn : game_->recent) count += turn.places.size();
  return count;
}

void GameModel::visit_last_turn() {
  constexpr double kPlacePixels = 160;
  // After the last of them, the whole board.
  visited_ = (visited_ + 1) % (recent_places() + 1);
  if (visited_ == 0) return fit();
  std::size_t index = visited_ - 1;
  auto turn = game_->recent.begin();
  for (; index >= turn->places.size(); ++turn) index -= turn->places.size();
  const Rect place = turn->places[index];
  const double spread =
      game_->growth != nullptr ? 2 * game_->growth->speed * static_cast<double>(turn->age) : 0;
  const double side = static_cast<double>(std::max(place.width, place.height)) + spread;
  camera_.look_at(place, game_->is_large()
                             ? camera_.scale() * std::min(kWorkingZoom, kPlacePixels / side)
                             : camera_.zoom());
}

void GameModel::replay_last_turns() {
  thread_.animation().skip();
  previews = false;
  thread_.replay(game_->recent.size());
}

}  // namespace golad::viewer
