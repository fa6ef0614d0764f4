#include "viewer/game/state/game_model.h"

#include <fmt/core.h>

#include <random>
#include <utility>

#include "core/ai/even_start.h"
#include "core/game/gestures/places.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"
#include "net/client/replica.h"
#include "viewer/game/state/ratings.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

constexpr double kWorkingZoom = 16;
/// A click this near a stamp takes it back.
constexpr double kTakeBackPixels = 9;
/// The AI's move is marked this long before it is played, so that it can be followed.
constexpr double kShowMoveSeconds = 0.5;
/// The result then stands in the panel alone, and hides no cells.
constexpr double kShowResultSeconds = 4;

}  // namespace

GameModel::GameModel(LoadStepper load, Inbox& inbox, const std::filesystem::path& state_folder,
                     const Preferences& preferences)
    : preferences_(preferences),
      inbox_(inbox),
      unfinished_(state_folder),
      advisor_(thread_, inbox),
      hand_(thread_, inbox),
      thread_(std::move(load), inbox),
      game_(thread_.snapshot()) {}

void GameModel::update(bool on_screen) {
  if (online_) online_->update(preferences_.animate && on_screen);
  // First, so that the snapshot is never older than a film that has ended.
  animation_ = thread_.projector().showing();
  if (animation_) turn_shown_ = {};
  const auto before = std::exchange(game_, thread_.snapshot());
  if (game_ != before) umpire_.follow(*game_);
  const bool is_new_game = game_->game_number != before->game_number;
  if (is_new_game) begin_game();
  const bool is_new_turn = is_new_game || game_->turns_made != before->turns_made;
  if (is_new_turn) umpire_.restart_clock();
  if (game_->line_serial != before->line_serial) advisor_.forget_review();
  if (game_->settings.ai != before->settings.ai) advisor_.forget_turn();
  if (game_->turn_serial != before->turn_serial) begin_turn();
  announces_result_ = game_->standing.result && turn_shown_.seconds() < kShowResultSeconds;
  watch_clock(on_screen);
  run_ai(on_screen);
  const bool blue_to_pass =
      lesson_ && game_->standing.mover == 1 && !game_->standing.result && game_->undone == 0;
  if (blue_to_pass && !animation() && up_to_date()) end_turn();
}

bool GameModel::up_to_date() const { return thread_.settled() && game_ == thread_.snapshot(); }

void GameModel::begin_game() {
  if (online_ && online_->file() != game_->autosave_file) online_.reset();
  lesson_ = game_->seating ? std::nullopt : opening_lesson_;
  camera_.set_hexagonal(game_->settings.automaton.rule.neighborhood == Neighborhood::Hexagonal);
  camera_.set_board(Rect::of(game_->settings.size));
  fit();
  is_solvable_ = !lesson_ && !solver::why_not_solvable(game_->settings);
  umpire_.pause_ai(false);
  advisor_.chances.reset();
  hand_.begin_game(*game_);
}

void GameModel::begin_turn() {
  visited_ = 0;
  previews = false;
  turn_shown_ = {};
  advisor_.forget_turn();
}

void GameModel::run_ai(bool on_screen) {
  ai_is_due_ = on_screen && !is_live() && umpire_.is_ai_due();
  if (!on_screen || !allows_advice() || game_->game_number == 0) return;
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

void GameModel::attach(std::unique_ptr<OnlineGame> online) {
  online_ = std::move(online);
  online_->is_attached = true;
}

void GameModel::send_turn(Turn::Kind kind) {
  thread_.act([this, kind](TurnBuilder& builder) {
    const std::optional turn = builder.hand_in_turn(kind);
    if (!turn) return;
    inbox_.post([this, turn] {
      if (online_) online_->send(*turn);
    });
  });
}

std::optional<int> GameModel::player_to_resign() const {
  if (!is_live())
    return can_act() && !game_->seating ? std::optional(game_->standing.mover) : std::nullopt;
  const std::optional seat = online_ ? online_->seat() : std::nullopt;
  return seat && !online_->state().seats[*seat].out ? seat : std::nullopt;
}

void GameModel::resign() {
  if (!game_->seating) return play_at_once(Turn::Kind::Resign);
  if (can_resign()) online_->send(net::Resign{});
}

void GameModel::swap_sides() {
  is_live() ? send_turn(Turn::Kind::Swap) : play_at_once(Turn::Kind::Swap);
}

void GameModel::undo() {
  thread_.act([this](TurnBuilder& builder) {
    const Game& game = builder.game();
    const bool needs_consent = builder.is_live() && builder.seating()->seat && !builder.birth() &&
                               game.staged().empty() && game.played() == game.turns().size();
    if (!needs_consent) return builder.undo();
    inbox_.post([this] {
      if (online_) online_->send(net::Offer{net::Proposal::Undo});
    });
  });
}

void GameModel::go_to(std::size_t played) {
  thread_.projector().skip();
  thread_.act([played](TurnBuilder& builder) { builder.go_to(played); });
}

void GameModel::set_ai(int player, std::optional<Level> level) { thread_.set_ai(player, level); }

bool GameModel::can_hint() const {
  // With every action spent, there is nothing left to advise.
  return allows_advice() && game_->may_act && !advisor_.seeks_hint() &&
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
  thread_.act(&TurnBuilder::leave_variation);
  const auto later = std::ranges::upper_bound(
      swings, game_->variation_start.value_or(game_->played), {}, &ai::Swing::turn);
  const ai::Swing& next = later != swings.end() ? *later : swings.front();
  go_to(next.turn);
  bring_into_sight(next.better);
}

void GameModel::bring_into_sight(const Turn& turn) {
  if (turn.actions.empty() || camera_.cells_in_sight().contains(turn.actions.back().target)) return;
  camera_.look_at(Rect::at(turn.actions.back().target, {1, 1}), camera_.zoom());
}

const ai::Swing* GameModel::swing_at(std::size_t played) const {
  if (!advisor_.review || played >= game_->variation_start.value_or(played + 1)) return nullptr;
  const auto swing = std::ranges::find(advisor_.review->swings, played, &ai::Swing::turn);
  return swing != advisor_.review->swings.end() ? &*swing : nullptr;
}

const Turn* GameModel::marked_turn() const {
  if (advisor_.move) return &advisor_.move->turn;
  if (advisor_.hint) return &*advisor_.hint;
  const ai::Swing* swing = swing_at(game_->played);
  return swing != nullptr ? &swing->better : nullptr;
}

std::string GameModel::in_short(const Turn& turn) const {
  if (turn.actions.empty()) return turn.kind == Turn::Kind::Swap ? "a swap" : "a pass";
  if (game_->growth != nullptr)
    return places_of(turn.actions).size() > 1 ? "the ringed places" : "the ringed place";
  if (turn.actions.size() > 1) return "the " + counted(std::ssize(turn.actions), "marked action");
  return turn.actions.front().sacrifices ? "the marked birth" : "the marked kill";
}

std::string GameModel::advice() const {
  const std::string mover = capitalized(name_of(game_->standing.color_to_move()));
  if (advisor_.seeks_hint()) return "Looking for a good turn…";
  if (advisor_.hint) return "Try " + in_short(*advisor_.hint) + '.';
  if (const ai::Swing* swing = swing_at(game_->played)) {
    return fmt::format("Turn {} cost {} {:.0f} points of chance. Better was {}.", swing->turn + 1,
                       name_of(game_->standing.color_to_move()), 100 * swing->loss,
                       in_short(swing->better));
  }
  if (shows_ratings && is_solvable() && game_->staged.empty() && !game_->birth) {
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
  umpire_.stop_clock(!on_screen || animation() || advisor_.move || game_->variation_start);
  if (!up_to_date() || is_live()) return;
  if (const std::optional timeout = umpire_.call_time())
    thread_.play(*timeout, game_->standing, false);
}

void GameModel::look() {
  if (game_->game_number == 0) return;
  thread_.look({camera_.view(), is_close_up(), preferences_.palette(), previews});
}

void GameModel::fit() { camera_.fit(Rect::of(game_->settings.size)); }

void GameModel::start(const Settings& settings) {
  opening_lesson_.reset();
  const auto make = [settings] {
    return Record{ai::with_even_start(settings, hardware_threads()), {}, {}, {}, {}};
  };
  thread_.open(make, Autosave::AfterATurn, unfinished_.new_file());
}

void GameModel::open(std::function<Record()> make) {
  opening_lesson_.reset();
  thread_.open_or_continue(std::move(make), unfinished_.new_file());
}

void GameModel::resume(const std::filesystem::path& file) {
  opening_lesson_.reset();
  thread_.open([file] { return read_record(TextReader(file)); }, Autosave::Already, file);
}

void GameModel::open_lesson(int lesson) {
  opening_lesson_ = lesson;
  thread_.open([lesson] { return lessons()[lesson].record(); }, Autosave::Never, {});
}

void GameModel::rematch() {
  if (lesson_) return open_lesson(*lesson_);
  if (online_) return void(online_->send(net::Offer{net::Proposal::Rematch}));
  Settings settings = game_->settings;
  settings.seed = std::random_device()();
  if (settings.start == StartKind::Even) settings.pattern.reset();
  start(settings);
}

std::string GameModel::stamp_prompt() const {
  const bool can_pay = hand_.stamp()->births() <= game_->actions_left;
  if (!can_pay && !game_->staged.empty())
    return "End your turn, or click elsewhere to move the last stamp.";
  if (game_->growth == nullptr) return "Click to stamp. The period and comma keys turn it.";
  return game_->staged.empty()
             ? "Click open land to plant a seed. Point to see what it would claim."
             : "Plant another seed. A click on one takes it back.";
}

std::string GameModel::online_prompt() const {
  if (!is_live() || !online_ || can_act()) return "";
  if (game_->undone > 0) return "You are looking back. The game goes on meanwhile.";
  if (game_->seating->has_sent_turn) return "Your turn is on its way…";
  const int mover = game_->standing.mover;
  const net::SeatState& seat = online_->state().seats[mover];
  if (!seat.name && !seat.ai) return "Nobody has taken this seat yet.";
  return net::name_at(online_->state(), mover) +
         (seat.connected ? " is thinking…" : " is away. The game is kept for them.");
}

std::string GameModel::prompt() const {
  if (std::string text = online_prompt(); !text.empty()) return text;
  if (std::string text = advice(); !text.empty()) return text;
  if (!can_act() || game_->birth) return game_->prompt;
  if (previews)
    return "The board as this turn will leave it, " +
           counted(game_->settings.generations_per_turn, "generation") + " on.";
  if (hand_.brush == Brush::Stamp) return stamp_prompt();
  if (is_close_up() || game_->actions_left == 0) return game_->prompt;
  if (!game_->is_large()) return "Click the board to zoom in.";
  return hand_.brush == Brush::Kill
             ? "Drag over opponents' cells to kill them, or click to zoom in."
             : "Drag to give birth along a line, or click to zoom in.";
}

std::int64_t GameModel::take_back_reach() const {
  return static_cast<std::int64_t>(kTakeBackPixels * camera_.scale() / camera_.zoom());
}

void GameModel::click(Point cell) {
  thread_.projector().skip();
  if (hand_.brush == Brush::Stamp && can_act()) {
    const std::int64_t reach = take_back_reach();
    return thread_.act(
        [=, stamp = hand_.stamp()](TurnBuilder& builder) { builder.stamp(*stamp, cell, reach); });
  }
  if (is_close_up()) return thread_.act([cell](TurnBuilder& builder) { builder.click(cell); });
  if (hand_.brush != Brush::Stamp && Rect::of(game_->settings.size).contains(cell))
    camera_.look_at(Rect::at(cell, {1, 1}), std::round(kWorkingZoom * camera_.scale()));
}

void GameModel::hover(std::optional<Point> cell, std::int64_t radius) {
  const bool is_of_use = game_->is_large() && can_act() && !animation() && cell &&
                         Rect::of(game_->settings.size).contains(*cell);
  hand_.point_at(is_of_use ? cell : std::nullopt, radius, game_, preferences_.palette());
}

void GameModel::press(Point cell) {
  stroke_end_ = cell;
  if (game_->is_large()) thread_.act(&TurnBuilder::begin_gesture);
}

void GameModel::drag(Point to, std::int64_t radius) {
  const Point from = std::exchange(stroke_end_, to);
  if (from == to || hand_.brush == Brush::Stamp) return;
  thread_.act(
      [=, brush = hand_.brush](TurnBuilder& builder) { builder.drag(brush, from, to, radius); });
}

void GameModel::take_stamp(TextReader pattern) {
  thread_.consult([this, text = std::make_shared<TextReader>(std::move(pattern)),
                   ticket = inbox_.make_ticket()](const Game& /*game*/) {
    inbox_.post([this, ticket, stamp = read_stamp(std::move(*text))] { hand_.take_own(stamp); });
  });
}

void GameModel::end_turn() {
  if (is_live()) return send_turn(Turn::Kind::Play);
  if (!is_ai_to_move()) return thread_.end_turn(umpire_.milliseconds_spent(), preferences_.animate);
  umpire_.pause_ai(!is_ai_held());
  if (game_->undone > 0) thread_.act(&TurnBuilder::play_on);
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
  thread_.projector().skip();
  previews = false;
  thread_.replay(game_->recent.size());
}

}  // namespace golad::viewer
