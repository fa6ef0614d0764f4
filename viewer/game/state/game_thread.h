#pragma once

#include <atomic>

#include "core/game/record.h"
#include "core/game/setup/scaling.h"
#include "core/game/umpire.h"
#include "core/rating/ladder.h"
#include "viewer/game/state/game_keeper.h"
#include "viewer/game/state/turn_animation.h"
#include "viewer/game/state/turn_editor.h"
#include "viewer/ui/state/task.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

/// Another player's last turn.
struct RecentTurn {
  Cell color = Cell::Dead;
  std::vector<Action> actions;
  std::vector<Rect> places;
  /// In generations.
  std::int64_t age = 0;
};

/// All that the window knows of a game, at one moment.
struct GameSnapshot : GameStatus {
  /// Counts the games opened so far. While it is 0, the rest means nothing.
  int game_number = 0;
  /// Counts the times that the turn on the board has changed.
  int turn_serial = 0;
  /// Of its entry in the library.
  std::string id;
  /// Null for a game that is only watched.
  std::shared_ptr<const LibraryClaim> claim;
  GameNotes notes;
  /// For a game on a server.
  std::optional<Seating> seating;
  bool may_act = false;
  /// Null unless it is a game for land.
  const Growth* growth = nullptr;
  std::shared_ptr<const std::vector<Stamp>> stamps;
  /// Whether the last turn of the main line, undone or not, ended the game.
  bool has_ended = false;
  /// The result of that turn.
  std::optional<Result> final_result;
  /// The rating that a game of these rules can count for.
  std::optional<rating::Discipline> discipline;
  std::optional<std::size_t> variation_start;
  /// Counts the times that the main line has changed.
  int line_serial = 0;
  /// Counts the turns that have been made, those undone and replaced too.
  int turns_made = 0;
  /// Who made each turn, and a few words on it.
  std::vector<std::pair<Cell, std::string>> turns;
  /// What was played here, if that has been undone.
  Turn next_turn;
  /// The oldest first.
  std::vector<RecentTurn> recent;
  /// On a large board: after 0, 1, 2, ... turns, up to this one.
  std::vector<Population> history;

  std::vector<Action> staged;
  /// The strikes among those.
  std::vector<Strike> strikes;
  std::optional<OpenBirth> birth;
  std::int64_t actions_left = 0;
  Population population;
  std::optional<Population> forecast;
  std::string prompt;
  std::string complaint;

  std::shared_ptr<const Scene> scene;
  /// For a large board. It may be a moment behind the scene.
  std::shared_ptr<const SceneSummary> summary;

  [[nodiscard]] bool is_large() const { return settings.size.cells() > kLargestDuel; }
};

/// A server's welcome, turn or undo.
struct GameNews {
  net::Reply reply;
  /// Unless it `opens` its game, it is only for the open game of this id.
  std::string id;
  bool opens = false;
  bool animates = false;
  /// Goes to the inbox if the game cannot follow. Only a welcome is then heeded.
  std::function<void(const std::exception_ptr&)> give_up;
};

/// Holds a `TurnEditor` on a thread of its own, so that no turn ever holds up a frame.
class GameThread {
 public:
  /// `load` is called on that thread.
  GameThread(LoadStepper load, Library& library, Inbox& inbox);
  GameThread& operator=(GameThread&&) = delete;
  ~GameThread();

  // If a game does not open, the one in progress stays as it is.
  using MakeGame = std::function<SavedGame(const WorkContext&)>;
  /// A new game, in place of any entry of that id.
  void start(MakeGame make, LibraryCard::Kind kind = LibraryCard::Kind::Game,
             std::string id = new_library_id());
  /// A game from elsewhere. If it only adds turns to the open game or to one in the library, it
  /// goes on with that.
  void open_or_continue(MakeGame make);
  void resume(std::string id);
  void follow(GameNews news);
  /// Takes back the open game's entry: as another viewer has left it, or anew if it was deleted.
  void take_over();
  /// Has the notes saved, unless the game has moved on from `seen`.
  void note(const GameSnapshot& seen, GameNotes notes);

  /// Does something at the table. If it throws, the inbox tells.
  void act(std::function<void(TurnEditor&)> job);
  /// The time is that of the turn which began as `timed`. A later turn has taken none yet.
  void end_turn(std::int64_t milliseconds, const Standing& timed, bool animates);
  /// A whole turn, unless the game no longer stands as it did.
  void play(const Turn& turn, const Standing& standing, bool animates);
  /// Animates so many of the last turns again.
  void replay(std::size_t turns);
  void keep_variation();
  void set_ai(int player, std::optional<Level> level);
  void give_up_rating();
  /// Looks at the game, and changes nothing.
  void consult(std::function<void(const Game&)> job);
  void look(const SceneRequest& request);

  [[nodiscard]] bool is_opening() const { return !opening_.expired(); }
  /// The opening of a game, to be watched or cancelled.
  [[nodiscard]] Task& task() { return task_; }
  [[nodiscard]] TurnAnimation& animation() { return animation_; }
  [[nodiscard]] std::shared_ptr<const GameSnapshot> snapshot() const;
  /// Whether all that was asked for shows in the snapshot.
  [[nodiscard]] bool settled() const { return worker_.at_rest(); }

 private:
  [[nodiscard]] SceneRequest request() const;
  void post_opening(std::function<void(const WorkContext&)> job);
  [[nodiscard]] TurnEditor load(const SavedGame& saved, const WorkContext& context) const;
  void load_entry(const std::shared_ptr<LibraryClaim>& claim, const WorkContext& context);
  void begin(TurnEditor editor, GameNotes notes, const std::string& id);
  void keep_in(const std::shared_ptr<LibraryClaim>& claim, LibraryCard::Kind kind);
  void begin_online(const GameNews& news, const net::Welcome& welcome);
  void take_news(const GameNews& news);
  /// Does `job` with the generations that it steps going to `animation_`.
  void animate(const std::function<void()>& job);
  void note_new_turns();
  /// Saves the game if `make` made a turn.
  void take_turn(std::function<bool(TurnEditor&)> make, bool animates);
  void publish_soon();
  void publish();
  void keep();

  const LoadStepper load_;
  Library& library_;
  Inbox& inbox_;

  /// The job that opens a game keeps it.
  std::weak_ptr<void> opening_;

  // Shared; the first two under `mutex_`.
  mutable std::mutex mutex_;
  std::shared_ptr<const GameSnapshot> published_ = std::make_shared<GameSnapshot>();
  SceneRequest request_;
  std::atomic<bool> publish_waiting_ = false;
  TurnAnimation animation_;
  Task task_{inbox_};

  // The player thread's own.
  std::optional<TurnEditor> editor_;
  SceneMaker scenes_;
  GameSnapshot current_;
  bool is_out_of_step_ = false;
  /// The length that the main line has if no turn of it was ever replaced.
  std::size_t unbroken_turns_ = 0;
  std::optional<GameKeeper> keeper_;

  WorkerThread worker_{inbox_};
};

}  // namespace golad::viewer
