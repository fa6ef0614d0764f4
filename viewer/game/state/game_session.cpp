#include "viewer/game/state/game_session.h"

#include <random>
#include <utility>

#include "viewer/game/state/game_model.h"

namespace golad::viewer {

const GameSnapshot& GameSession::game() const { return model_.game(); }

std::function<void(Inbox::Job)> GameSession::poster() {
  return [&inbox = model_.inbox(), stop = end_stop_.token()](Inbox::Job job) {
    inbox.post(stop, std::move(job));
  };
}

void GameSession::update(const GameSnapshot& before, bool on_screen) {
  if (&game() != &before) umpire_.follow(game());
  if (game().turns_made != before.turns_made) umpire_.restart_clock();
  if (game().game_number != before.game_number) umpire_.restart_clock(game().notes.milliseconds);
  // The AI's move is shown before it is played, which is not thinking.
  umpire_.stop_clock(!on_screen || model_.animation() || model_.ai_threads().move ||
                     game().has_ended);
  if (model_.up_to_date() && !is_live()) {
    if (const std::optional timeout = umpire_.call_time())
      model_.thread().play(*timeout, game().standing, false);
  }
  ai_is_due_ = on_screen && runs_ai() && umpire_.is_ai_due();
  if (ai_is_due_) run_ai();
}

void GameSession::run_ai() {
  // The AI's move is marked this long before it is played, so that it can be followed.
  constexpr double kShowMoveSeconds = 0.5;
  AiThreads& threads = model_.ai_threads();
  threads.ask_move(*umpire_.ai_to_move(), [this] { umpire_.pause_ai(true); });
  if (!threads.move || model_.animation()) move_shown_ = {};
  if (threads.move && (!model_.preferences().animate || move_shown_.seconds() >= kShowMoveSeconds))
    play_for_ai(*std::exchange(threads.move, std::nullopt));
}

void GameSession::play_for_ai(AiThreads::ChosenTurn move) {
  move.turn.milliseconds = umpire_.milliseconds_spent();
  model_.thread().play(move.turn, move.standing,
                       model_.preferences().animate && move.turn.kind == Turn::Kind::Play);
  // If the turn has failed, the AI must not seem to be thinking still.
  model_.thread().consult([this, post = poster(), standing = move.standing](const Game& game) {
    if (game.standing() != standing) return;
    post([this] {
      model_.ai_threads().forget_turn();
      umpire_.pause_ai(true);
    });
  });
}

void GameSession::play_at_once(Turn::Kind kind) {
  model_.thread().play({kind, {}, {}, umpire_.milliseconds_spent()}, game().standing, false);
}

void GameSession::end_turn() {
  if (!is_ai_to_move())
    return model_.thread().end_turn(umpire_.milliseconds_spent(), game().standing,
                                    model_.preferences().animate);
  umpire_.pause_ai(!is_ai_held());
  if (game().undone > 0) model_.thread().act(&TurnEditor::play_on);
}

void GameSession::ask_hint() { model_.ai_threads().ask_hint(); }

void GameSession::undo() { model_.thread().act(&TurnEditor::undo); }

std::optional<int> GameSession::player_to_resign() const {
  return model_.can_act() && !game().has_ended ? std::optional(game().standing.mover)
                                               : std::nullopt;
}

void LocalSession::update(const GameSnapshot& before, bool on_screen) {
  GameSession::update(before, on_screen);
  const GameSnapshot& now = game();
  if (now.game_number == before.game_number && before.notes.is_rated && !now.notes.is_rated &&
      rated_result() == nullptr)
    model_.inbox().announce("This game is no longer rated.");
  if (!now.notes.is_rated || !now.final_result || rated_result() != nullptr ||
      !rating::rated_opponent(now.settings))
    return;
  rating::PlayerProgress result;
  result.add(rating::attempt_at_game(now.id, now.settings, *now.final_result));
  model_.progress().add(result);
}

void LocalSession::ask_hint() {
  if (!game().has_ended) model_.thread().give_up_rating();
  GameSession::ask_hint();
}

const rating::RatingHistory::Entry* LocalSession::rated_result() const {
  const std::optional discipline = game().discipline;
  return discipline && game().has_ended ? model_.progress().history(*discipline).find(game().id)
                                        : nullptr;
}

std::optional<Level> LocalSession::next_rank() const {
  const rating::RatingHistory::Entry* result = rated_result();
  if (result == nullptr) return std::nullopt;
  const Level even = model_.progress().even_rank(result->attempt.discipline);
  return rank_of(even) != result->attempt.opponent ? std::optional(even) : std::nullopt;
}

void LocalSession::play_next_rank() {
  Settings settings = game().settings;
  for (std::optional<Level>& seat : settings.ai) {
    if (seat) seat = next_rank().value_or(*seat);
  }
  play_anew(settings);
}

void LocalSession::play_anew(Settings settings) {
  settings.seed = std::random_device()();
  if (settings.start == StartKind::Even) settings.pattern.reset();
  model_.start(settings);
}

}  // namespace golad::viewer
