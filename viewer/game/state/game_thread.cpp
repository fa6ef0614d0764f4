#include "viewer/game/state/game_thread.h"

#include <utility>

#include "core/game/gestures/places.h"
#include "core/io/text.h"
#include "net/client/replica.h"
#include "viewer/game/state/unfinished_games.h"

namespace golad::viewer {
namespace {

/// With more generations a turn, each cell that is changed would take too long to follow up.
constexpr std::int64_t kLongestForecast = 32;

std::vector<RecentTurn> recent_turns(const Game& game) {
  std::vector<RecentTurn> recent;
  const std::size_t count = std::min<std::size_t>(game.played(), game.settings().players - 1);
  for (std::size_t turn = game.played() - count; turn < game.played(); ++turn) {
    const Standing& before = game.standing_after(turn);
    const std::vector<Action>& actions = game.turns()[turn].actions;
    recent.push_back({before.color_to_move(), actions, places_of(actions),
                      game.standing().generation - before.generation});
  }
  return recent;
}

std::string short_text(const Turn& turn, bool is_for_land) {
  constexpr std::size_t kMostPlaces = 2;
  const std::vector places = is_for_land ? places_of(turn.actions) : std::vector<Rect>{};
  if (places.size() > kMostPlaces)
    return to_string(places[0].center()) + " and " + std::to_string(places.size() - 1) + " more";
  if (!places.empty()) return to_string(places, " and ");
  if (turn.actions.size() > 1) return counted(std::ssize(turn.actions), "action");
  if (turn.actions.empty() || !turn.actions.front().sacrifices) return to_string(turn);
  return "birth " + to_string(turn.actions.front().target);
}

void describe(const TurnEditor& editor, GameSnapshot& snapshot) {
  const Game& game = editor.game();
  if (snapshot.played != game.played()) ++snapshot.turn_serial;
  static_cast<GameStatus&>(snapshot) = status_of(game);
  snapshot.has_ended = game.main_line().standings.back().result.has_value();
  if (std::exchange(snapshot.variation_start, game.variation_start()) != game.variation_start())
    ++snapshot.turn_serial;
  snapshot.turns.clear();
  for (const Turn& turn : game.turns()) {
    snapshot.turns.emplace_back(game.standing_after(snapshot.turns.size()).color_to_move(),
                                short_text(turn, snapshot.growth != nullptr));
  }
  snapshot.recent = recent_turns(game);
  snapshot.next_turn = game.played() < game.turns().size() ? game.turns()[game.played()] : Turn{};
  snapshot.history.clear();
  for (std::size_t turns = 0; snapshot.is_large() && turns <= game.played(); ++turns)
    snapshot.history.push_back(game.standing_after(turns).population);
  snapshot.seating = editor.seating();
  snapshot.may_act = editor.may_act();
  snapshot.staged = game.staged();
  snapshot.birth = editor.birth();
  snapshot.actions_left = game.actions_left();
  snapshot.population = game.position().population();
  snapshot.forecast.reset();
  if (game.position().has_forecast()) snapshot.forecast = game.position().forecast();
  snapshot.prompt = editor.prompt();
  snapshot.complaint = editor.complaint();
}

}  // namespace

GameThread::GameThread(LoadStepper load, Inbox& inbox) : load_(std::move(load)), inbox_(inbox) {}

GameThread::~GameThread() {
  // A device's resources are freed by the thread that made them.
  worker_.post([this] {
    editor_.reset();
    scenes_ = {};
    current_ = {};
  });
}

std::shared_ptr<const void> GameThread::note_opening() {
  const auto age = std::make_shared<const Stopwatch>();
  opening_ = age;
  return age;
}

std::optional<double> GameThread::seconds_opening() const {
  const std::shared_ptr age = opening_.lock();
  return age ? std::optional(age->seconds()) : std::nullopt;
}

void GameThread::open(std::function<Record()> make, Autosave autosave,
                      std::filesystem::path autosave_file) {
  worker_.post([this, make = std::move(make), autosave, file = std::move(autosave_file),
                hold = inbox_.hold_input(),
                opening = note_opening()] { begin(make(), autosave, file); });
}

void GameThread::open_or_continue(std::function<Record()> make,
                                  std::filesystem::path autosave_file) {
  worker_.post([this, make = std::move(make), file = std::move(autosave_file),
                hold = inbox_.hold_input(), opening = note_opening()] {
    const Record record = make();
    if (!editor_ || current_.autosave == Autosave::Never || !continues(record, editor_->game()))
      return begin(record, Autosave::AfterATurn, file);
    const std::size_t added = record.turns.size() - editor_->game().main_line().turns.size();
    publish_soon();
    editor_->continue_with(record);
    if (added > 0) note_new_turns();
    inbox_.announce(added > 0 ? "The open game goes on with " + counted(added, "new turn") + '.'
                              : "That is the open game, with no new turns.");
  });
}

void GameThread::begin(const Record& record, Autosave autosave,
                       const std::filesystem::path& autosave_file, const net::Reply* welcome) {
  TurnEditor editor(golad::replay(record, load_));
  if (welcome != nullptr) editor.follow(*welcome);
  editor_.emplace(std::move(editor));
  is_out_of_step_ = false;
  scenes_ = {};
  animation_.skip();
  current_.autosave = autosave;
  current_.autosave_file = autosave_file;
  current_.growth = growth_in(record.settings);
  const bool is_large = record.settings.size.cells() > kLargestDuel;
  current_.stamps = std::make_shared<const std::vector<Stamp>>(
      is_large ? stamps_for(record.settings) : std::vector<Stamp>{});
  current_.summary.reset();
  latest_save_ = std::make_shared<std::atomic<int>>();
  ++current_.game_number;
  ++current_.turn_serial;
  ++current_.line_serial;
  publish();
}

void GameThread::follow(GameNews news) {
  worker_.post([this, news = std::move(news)] {
    const bool is_for_open_game = editor_ && current_.autosave_file == news.file;
    try {
      if (news.opens || is_for_open_game) take_news(news);
    } catch (const std::exception&) {
      is_out_of_step_ = is_out_of_step_ || is_for_open_game;
      inbox_.post([give_up = news.give_up, error = std::current_exception()] { give_up(error); });
    }
  });
}

void GameThread::take_news(const GameNews& news) {
  if (const auto* welcome = std::get_if<net::Welcome>(&news.reply)) {
    const Record record = net::record_in(*welcome);
    if (news.opens || is_out_of_step_ || !continues(record, editor_->game()))
      return begin(record, Autosave::Never, news.file, &news.reply);
  }
  if (is_out_of_step_) return;
  const auto job = [&] {
    if (editor_->follow(news.reply)) note_new_turns();
  };
  publish_soon();
  news.animates&& std::holds_alternative<net::Played>(news.reply) ? animate(job) : job();
}

void GameThread::act(std::function<void(TurnEditor&)> job) {
  worker_.post([this, job = std::move(job)] {
    if (!editor_) return;
    job(*editor_);
    publish_soon();
  });
}

void GameThread::consult(std::function<void(const Game&)> job) {
  worker_.post([this, job = std::move(job)] {
    if (editor_) job(editor_->game());
  });
}

void GameThread::animate(const std::function<void()>& job) {
  editor_->step_with([this](std::int64_t generations) {
    animate_generations(editor_->game().position(), request(), generations,
                        [this](std::shared_ptr<const Scene> scene, double seconds) {
                          animation_.add(std::move(scene), seconds);
                          inbox_.wake();
                        });
  });
  // However the job ends. The animation's last scene stays until the one after it is published.
  act([](TurnEditor& editor) { editor.step_with({}); });
  job();
  editor_->step_with({});
}

void GameThread::note_new_turns() {
  ++current_.turns_made;
  ++current_.turn_serial;
  const Game& game = editor_->game();
  const bool is_old_game = game.variation_start() || game.played() < game.turns().size();
  if (is_old_game) return;
  ++current_.line_serial;
  autosave();
}

void GameThread::take_turn(std::function<bool(TurnEditor&)> make, bool animates) {
  act([this, animates, make = std::move(make)](TurnEditor& editor) {
    const auto job = [&] {
      if (make(editor)) note_new_turns();
    };
    animates ? animate(job) : job();
  });
}

void GameThread::replay(std::size_t turns) {
  act([=, this](TurnEditor& editor) {
    const Game& game = editor.game();
    // Going back to where a variation began would leave it.
    const std::size_t first = game.variation_start() ? *game.variation_start() + 1 : 0;
    animate(
        [&] { editor.replay(std::min(turns, game.played() - std::min(first, game.played()))); });
  });
}

void GameThread::keep_variation() {
  act([this](TurnEditor& editor) {
    editor.keep_variation();
    ++current_.line_serial;
    autosave();
  });
}

void GameThread::discard(const std::filesystem::path& autosave_file) {
  worker_.post([this, autosave_file] {
    if (autosave_file == current_.autosave_file && current_.autosave == Autosave::Already)
      current_.autosave = Autosave::AfterATurn;
    saver_.post([autosave_file] { std::filesystem::remove(autosave_file); });
  });
}

void GameThread::end_turn(std::int64_t milliseconds, bool animates) {
  take_turn([=](TurnEditor& editor) { return editor.end_turn(milliseconds); }, animates);
}

void GameThread::play(const Turn& turn, const Standing& standing, bool animates) {
  take_turn(
      [=](TurnEditor& editor) { return editor.game().standing() == standing && editor.play(turn); },
      animates);
}

void GameThread::set_ai(int player, std::optional<Level> level) {
  act([=, this](TurnEditor& editor) {
    editor.set_ai(player, level);
    if (current_.autosave == Autosave::Already) autosave();
  });
}

void GameThread::look(const SceneRequest& request) {
  std::unique_lock lock(mutex_);
  if (std::exchange(request_, request) == request) return;
  lock.unlock();
  publish_soon();
}

void GameThread::publish_soon() {
  // During a drag, jobs come faster than a large board can be drawn.
  if (publish_waiting_.exchange(true)) return;
  worker_.post([this] {
    publish_waiting_ = false;
    if (editor_) publish();
  });
}

SceneRequest GameThread::request() const {
  const std::lock_guard lock(mutex_);
  return request_;
}

void GameThread::publish() {
  const auto send = [&] {
    describe(*editor_, current_);
    auto copy = std::make_shared<const GameSnapshot>(current_);
    const std::lock_guard guard(mutex_);
    published_ = std::move(copy);
    inbox_.wake();
  };
  const Game& game = editor_->game();
  const SceneRequest wanted = request();
  current_.scene = scenes_.scene_of(game, wanted);
  send();
  animation_.end();
  inbox_.wake();
  // On a huge board these take as long as the turn did, so the turn is shown first.
  if (current_.is_large() && !publish_waiting_) {
    const std::shared_ptr summary = scenes_.summary_of(game, wanted.palette);
    if (std::exchange(current_.summary, summary) != summary) send();
  }
  const bool has_use_for_forecast =
      current_.growth == nullptr &&
      (!current_.is_large() || game.settings().generations_per_turn <= kLongestForecast);
  if (has_use_for_forecast && !game.position().has_forecast()) {
    static_cast<void>(game.position().forecast());
    send();
  }
}

void GameThread::autosave() {
  if (current_.autosave == Autosave::Never) return;
  current_.autosave = Autosave::Already;
  const Game& game = editor_->game();
  *latest_save_ += 1;
  saver_.post([file = current_.autosave_file, record = record_of(game),
               last = game.main_line().standings.back(), number = latest_save_->load(),
               latest = latest_save_] {
    if (number == *latest) UnfinishedGames::save(file, record, last);
  });
}

std::shared_ptr<const GameSnapshot> GameThread::snapshot() const {
  const std::lock_guard lock(mutex_);
  return published_;
}

}  // namespace golad::viewer
