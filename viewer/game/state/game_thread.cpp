#include "viewer/game/state/game_thread.h"

#include <utility>

#include "core/io/text.h"
#include "core/platform/atomic_file.h"

namespace golad::viewer {
namespace {

std::string summary(const Turn& turn) {
  if (turn.actions.size() > 1) return counted(std::ssize(turn.actions), "action");
  if (turn.actions.empty() || !turn.actions.front().sacrifices) return to_string(turn);
  return "birth " + to_string(turn.actions.front().target);
}

void describe(const TurnBuilder& builder, GameSnapshot& snapshot) {
  const Game& game = builder.game();
  if (snapshot.played != game.played()) ++snapshot.turn_serial;
  static_cast<Scoresheet&>(snapshot) = scoresheet_of(game);
  snapshot.has_ended = game.standing_after(game.turns().size()).result.has_value();
  snapshot.turns.clear();
  for (const Turn& turn : game.turns()) {
    snapshot.turns.emplace_back(game.standing_after(snapshot.turns.size()).color_to_move(),
                                summary(turn));
  }
  snapshot.last_actions.clear();
  if (game.played() > 0) {
    snapshot.last_actions = game.turns()[game.played() - 1].actions;
    snapshot.last_mover = snapshot.turns[game.played() - 1].first;
  }
  snapshot.staged = game.staged();
  snapshot.birth = builder.birth();
  snapshot.actions_left = game.actions_left();
  snapshot.population = game.position().population();
  snapshot.forecast.reset();
  if (game.position().has_forecast()) snapshot.forecast = game.position().forecast();
  snapshot.prompt = builder.prompt();
  snapshot.complaint = builder.complaint();
}

}  // namespace

GameThread::GameThread(LoadStepper load, Inbox& inbox, std::filesystem::path autosave)
    : load_(std::move(load)), inbox_(inbox), autosave_path_(std::move(autosave)) {}

GameThread::~GameThread() {
  // A device's resources are freed by the thread that made them.
  player_.post([this] {
    builder_.reset();
    current_ = {};
  });
}

void GameThread::open(std::function<Record()> make, Autosave autosave) {
  player_.post([this, make = std::move(make), autosave, ticket = inbox_.make_ticket()] {
    Game game = replay(make(), load_);
    builder_.emplace(std::move(game));
    current_.autosave = autosave;
    ++current_.game_number;
    ++current_.turn_serial;
    publish();
  });
}

void GameThread::act(std::function<void(TurnBuilder&)> job) {
  player_.post([this, job = std::move(job)] {
    if (!builder_) return;
    job(*builder_);
    publish_soon();
  });
}

void GameThread::consult(std::function<void(const Game&)> job) {
  player_.post([this, job = std::move(job)] {
    if (builder_) job(builder_->game());
  });
}

void GameThread::take_turn(std::function<bool(TurnBuilder&)> make, bool with_film) {
  act([this, with_film, make = std::move(make)](TurnBuilder& builder) {
    const Game& game = builder.game();
    Film film;
    if (with_film) film = make_film(game.position(), sight(), game.settings().generations_per_turn);
    if (!make(builder)) return;
    current_.film = std::move(film);
    ++current_.turns_made;
    ++current_.turn_serial;
    autosave();
  });
}

void GameThread::end_turn(std::int64_t milliseconds, bool with_film) {
  take_turn([=](TurnBuilder& builder) { return builder.end_turn(milliseconds); }, with_film);
}

void GameThread::play(const Turn& turn, const Standing& standing, bool with_film) {
  const auto stands = [standing](const TurnBuilder& builder) {
    return builder.game().standing() == standing;
  };
  // The film starts from the board with the actions made.
  if (with_film) {
    act([=](TurnBuilder& builder) {
      if (stands(builder)) builder.stage(turn.actions);
    });
  }
  take_turn([=](TurnBuilder& builder) { return stands(builder) && builder.play(turn); }, with_film);
}

void GameThread::set_ai(int player, std::optional<Level> level) {
  act([=, this](TurnBuilder& builder) {
    builder.set_ai(player, level);
    if (current_.autosave == Autosave::Already) autosave();
  });
}

void GameThread::look(const Sight& sight) {
  std::unique_lock lock(mutex_);
  if (std::exchange(sight_, sight) == sight) return;
  lock.unlock();
  publish_soon();
}

void GameThread::publish_soon() {
  // During a drag, jobs come faster than a large board can be drawn.
  if (publish_waiting_.exchange(true)) return;
  player_.post([this] {
    publish_waiting_ = false;
    if (builder_) publish();
  });
}

Sight GameThread::sight() const {
  const std::lock_guard lock(mutex_);
  return sight_;
}

void GameThread::publish() {
  const auto send = [&] {
    describe(*builder_, current_);
    auto copy = std::make_shared<const GameSnapshot>(current_);
    const std::lock_guard guard(mutex_);
    published_ = std::move(copy);
    inbox_.wake();
  };
  const Position& position = builder_->game().position();
  current_.scene = make_scene(position, sight());
  send();
  // On a huge board this takes as long as the turn did, so the turn is shown first.
  if (!position.has_forecast()) {
    static_cast<void>(position.forecast());
    send();
  }
  current_.film.clear();
}

void GameThread::autosave() {
  if (current_.autosave == Autosave::Never) return;
  current_.autosave = Autosave::Already;
  const Game& game = builder_->game();
  const bool over = game.standing_after(game.turns().size()).result.has_value();
  saver_.post([this, over, record = record_of(game)] {
    if (saver_.jobs() > 1) return;
    if (over) {
      std::filesystem::remove(autosave_path_);
      return;
    }
    std::filesystem::create_directories(autosave_path_.parent_path());
    write_file(autosave_path_, [&](const Sink& sink) { write_record(record, sink); });
  });
}

std::shared_ptr<const GameSnapshot> GameThread::snapshot() const {
  const std::lock_guard lock(mutex_);
  return published_;
}

}  // namespace golad::viewer
