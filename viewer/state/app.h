#pragma once

#include <filesystem>

#include "viewer/state/play.h"
#include "viewer/state/sandbox.h"

namespace golad::viewer {

enum class Screen { Start, Setup, Game, Sandbox };
enum class Dialog { None, Open, Save, Resign };

/// What the app needs from outside. The sandbox and the game each have a thread, and so each their
/// own way to a backend.
struct Services {
  Simulation::StartEngine start_sandbox_engine;
  Simulation::StartEngine start_game_engine;
  /// Called from any thread when there is something new to draw.
  std::function<void()> notify;
  std::filesystem::path autosave;
};

/// Where `Services::autosave` belongs, under the XDG state directory.
[[nodiscard]] std::filesystem::path default_autosave_path();

/// The whole viewer, without its window: which screen shows, and the ways between them.
class App {
 public:
  explicit App(const Services& services);

  /// Takes in all news. A board or a game that has finished opening comes to the screen. Once a
  /// frame.
  void update();
  /// Whether all that was asked for shows, as of the last update.
  [[nodiscard]] bool settled() const { return settled_; }

  [[nodiscard]] Screen screen() const { return screen_; }
  void show(Screen screen);
  [[nodiscard]] Sandbox& sandbox() { return sandbox_; }
  [[nodiscard]] Play& play() { return play_; }
  /// The soup behind the start screen.
  [[nodiscard]] Sandbox& backdrop() { return backdrop_; }

  void start_game(const Settings& settings);
  void quick_game();
  void set_up_game();
  /// Whether there is an unfinished game, from this run or from one that was cut short.
  [[nodiscard]] bool can_resume() const;
  void resume();
  void enter_sandbox();

  /// A game or a pattern, whichever it turns out to be.
  void open_file(const std::filesystem::path& path);
  void open_text(std::string name, std::string text);
  void save_game(const std::filesystem::path& path);
  void copy_ios_string();
  void game_to_sandbox();
  void set_up_from_sandbox();

  /// What went wrong last, or null.
  [[nodiscard]] std::exception_ptr error() const { return error_; }
  /// That error, or else good news, or nothing.
  [[nodiscard]] const std::string& message() const { return message_; }
  void dismiss_message();

  Preferences preferences;
  Dialog dialog = Dialog::None;
  /// What the setup screen edits.
  Settings draft;
  /// For the window to put on the clipboard.
  std::optional<std::string> to_clipboard;

 private:
  [[nodiscard]] bool has_unfinished_game() const;
  void open(const std::function<TextReader()>& read);
  void report(const std::exception_ptr& error);
  void announce(std::string news);
  /// From any thread: has the next update call `job`.
  void later(std::function<void()> job);

  std::filesystem::path autosave_;
  Screen screen_ = Screen::Start;
  bool settled_ = false;
  std::exception_ptr error_;
  std::string message_;
  Stopwatch message_age_;

  std::mutex mutex_;
  std::vector<std::function<void()>> arrivals_;

  // Last, so that their threads end first.
  Sandbox backdrop_;
  Sandbox sandbox_;
  Play play_;
};

}  // namespace golad::viewer
