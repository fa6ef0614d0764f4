#pragma once

#include <atomic>
#include <filesystem>

#include "core/game/record.h"
#include "core/game/umpire.h"
#include "viewer/game/state/scene.h"
#include "viewer/game/state/turn_builder.h"
#include "viewer/shell/state/worker.h"

namespace golad::viewer {

/// When a game takes the place of the one that can be resumed.
enum class Autosave { Never, AfterATurn, Already };

/// All that the window knows of a game, at one moment.
struct GameSnapshot : Scoresheet {
  /// Counts the games opened so far. While it is 0, the rest means nothing.
  int game_number = 0;
  /// Counts the times that the turn on the board has changed.
  int turn_serial = 0;
  Autosave autosave = Autosave::Never;
  /// Whether the last turn, undone or not, ended the game.
  bool has_ended = false;
  /// Counts the turns that have been made, those undone and replaced too.
  int turns_made = 0;
  /// Who made each turn, and a few words on it.
  std::vector<std::pair<Cell, std::string>> turns;
  std::vector<Action> last_actions;
  Cell last_mover = Cell::Dead;

  std::vector<Action> staged;
  std::optional<OpenBirth> birth;
  std::int64_t actions_left = 0;
  Population population;
  std::optional<Population> forecast;
  std::string prompt;
  std::string complaint;

  std::shared_ptr<const Scene> scene;
  /// The generations that led here, if this turn has only just been played.
  Film film;
};

/// Holds a `TurnBuilder` on a thread of its own, so that no turn ever holds up a frame.
class GameThread {
 public:
  /// `load` is called on that thread. The game is kept in `autosave` after each turn.
  GameThread(LoadStepper load, Inbox& inbox, std::filesystem::path autosave);
  GameThread(const GameThread&) = delete;
  GameThread& operator=(const GameThread&) = delete;
  ~GameThread();

  /// If `make` or the replay throws, the game in progress stays as it is.
  void open(std::function<Record()> make, Autosave autosave);
  /// Does something at the table. If it throws, the inbox tells.
  void act(std::function<void(TurnBuilder&)> job);
  void end_turn(std::int64_t milliseconds, bool with_film);
  /// A whole turn, unless the game no longer stands as it did.
  void play(const Turn& turn, const Standing& standing, bool with_film);
  void set_ai(int player, std::optional<Level> level);
  /// Looks at the game, and changes nothing.
  void consult(std::function<void(const Game&)> job);
  void look(const Sight& sight);

  [[nodiscard]] std::shared_ptr<const GameSnapshot> snapshot() const;
  /// Whether all that was asked for shows in the snapshot, and is saved.
  [[nodiscard]] bool settled() const { return player_.at_rest() && saver_.at_rest(); }

 private:
  [[nodiscard]] Sight sight() const;
  /// Saves the game if `make` made a turn.
  void take_turn(std::function<bool(TurnBuilder&)> make, bool with_film);
  void publish_soon();
  void publish();
  void autosave();

  const LoadStepper load_;
  Inbox& inbox_;
  const std::filesystem::path autosave_path_;

  // Shared; the first two under `mutex_`.
  mutable std::mutex mutex_;
  std::shared_ptr<const GameSnapshot> published_ = std::make_shared<GameSnapshot>();
  Sight sight_;
  std::atomic<bool> publish_waiting_ = false;

  // The player thread's own.
  std::optional<TurnBuilder> builder_;
  GameSnapshot current_;

  Worker saver_{inbox_};
  Worker player_{inbox_};
};

}  // namespace golad::viewer
