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

void describe(const Table& table, MatchSnapshot& snapshot) {
  const Game& game = table.game();
  if (std::exchange(snapshot.played, game.played()) != game.played()) ++snapshot.turn_serial;
  snapshot.settings = game.settings();
  snapshot.standing = game.standing();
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
  snapshot.birth = table.birth();
  snapshot.actions_left = game.actions_left();
  snapshot.population = game.position().population();
  snapshot.forecast.reset();
  if (game.position().has_forecast()) snapshot.forecast = game.position().forecast();
  snapshot.prompt = table.prompt();
  snapshot.complaint = table.complaint();
}

}  // namespace

Match::Match(LoadStepper load, Inbox& inbox, std::filesystem::path autosave)
    : load_(std::move(load)), inbox_(inbox), autosave_path_(std::move(autosave)) {}

Match::~Match() {
  // A device's resources are freed by the thread that made them.
  player_.post([this] {
    table_.reset();
    current_ = {};
  });
}

void Match::open(std::function<Record()> make, Autosave autosave) {
  player_.post([this, make = std::move(make), autosave, ticket = inbox_.make_ticket()] {
    Game game = replay(make(), load_);
    table_.emplace(std::move(game));
    current_.autosave = autosave;
    ++current_.game_number;
    ++current_.turn_serial;
    publish();
  });
}

void Match::act(std::function<void(Table&)> job) {
  player_.post([this, job = std::move(job)] {
    if (!table_) return;
    job(*table_);
    publish_soon();
  });
}

void Match::consult(std::function<void(const Game&)> job) {
  player_.post([this, job = std::move(job)] {
    if (table_) job(table_->game());
  });
}

void Match::take_turn(std::function<bool(Table&)> make, bool with_film) {
  act([this, with_film, make = std::move(make)](Table& table) {
    const Game& game = table.game();
    Film film;
    if (with_film) film = make_film(game.position(), sight(), game.settings().generations_per_turn);
    if (!make(table)) return;
    current_.film = std::move(film);
    ++current_.turns_made;
    ++current_.turn_serial;
    autosave();
  });
}

void Match::end_turn(std::int64_t milliseconds, bool with_film) {
  take_turn([=](Table& table) { return table.end_turn(milliseconds); }, with_film);
}

void Match::play(const Turn& turn, const Standing& standing, bool with_film) {
  const auto stands = [standing](const Table& table) {
    return table.game().standing() == standing;
  };
  // The film starts from the board with the actions made.
  if (with_film) {
    act([=](Table& table) {
      if (stands(table)) table.stage(turn.actions);
    });
  }
  take_turn([=](Table& table) { return stands(table) && table.play(turn); }, with_film);
}

void Match::set_ai(int player, std::optional<Level> level) {
  act([=, this](Table& table) {
    table.set_ai(player, level);
    if (current_.autosave == Autosave::Already) autosave();
  });
}

void Match::look(const Sight& sight) {
  std::unique_lock lock(mutex_);
  if (std::exchange(sight_, sight) == sight) return;
  lock.unlock();
  publish_soon();
}

void Match::publish_soon() {
  // During a drag, jobs come faster than a large board can be drawn.
  if (publish_waiting_.exchange(true)) return;
  player_.post([this] {
    publish_waiting_ = false;
    if (table_) publish();
  });
}

Sight Match::sight() const {
  const std::lock_guard lock(mutex_);
  return sight_;
}

void Match::publish() {
  const auto send = [&] {
    describe(*table_, current_);
    auto copy = std::make_shared<const MatchSnapshot>(current_);
    const std::lock_guard guard(mutex_);
    published_ = std::move(copy);
    inbox_.wake();
  };
  const Position& position = table_->game().position();
  current_.scene = make_scene(position, sight());
  send();
  // On a huge board this takes as long as the turn did, so the turn is shown first.
  if (!position.has_forecast()) {
    static_cast<void>(position.forecast());
    send();
  }
  current_.film.clear();
}

void Match::autosave() {
  if (current_.autosave == Autosave::Never) return;
  current_.autosave = Autosave::Already;
  const Game& game = table_->game();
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

std::shared_ptr<const MatchSnapshot> Match::snapshot() const {
  const std::lock_guard lock(mutex_);
  return published_;
}

}  // namespace golad::viewer
