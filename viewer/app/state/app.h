#pragma once

#include <filesystem>

#include "core/game/setup/presets.h"
#include "viewer/app/state/dialog.h"
#include "viewer/game/state/game_model.h"
#include "viewer/online/state/lobby.h"
#include "viewer/sandbox/state/pattern_library.h"
#include "viewer/sandbox/state/recovery.h"
#include "viewer/sandbox/state/sandbox_model.h"
#include "viewer/ui/state/commands.h"
#include "viewer/ui/state/profile.h"

namespace golad::viewer {

enum class Screen { Start, Setup, Game, Sandbox };

/// What the app needs from outside. The sandbox and the game each have a thread, and so each their
/// own way to a backend.
struct Services {
  BackendOptions sandbox_backend;
  BackendOptions game_backend;
  /// Called from any thread when there is something new to draw.
  std::function<void()> wake;
  std::filesystem::path config_folder;
  std::filesystem::path state_folder;
  net::Connect connect = net::connect_socket;
  /// Tried first, so that links stay good from one run to the next. 0 takes any.
  std::uint16_t hosting_port = 47'474;
  ReadClock input_clock = steady_seconds;
  /// Calls its argument with the clipboard's text: at once, in a later frame, or never.
  std::function<void(std::function<void(std::string)>)> with_clipboard{};
  /// A page's own address.
  std::string site{};
};

/// The whole viewer, without its window: which screen shows, and the ways between them.
class App final : public Commands {
 public:
  explicit App(const Services& services);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  /// Unless the user has given them up, unsaved edits are kept for a later run.
  ~App() override;

  /// Takes in all news. A board or a game that has finished opening comes to the screen. Once a
  /// frame.
  void update();
  /// Whether all that was asked for shows, as of the last update.
  [[nodiscard]] bool settled() const { return settled_; }
  /// Whether time alone will change something.
  [[nodiscard]] bool is_ticking() const;

  [[nodiscard]] CommandState state_of(CommandId id) override;
  void run(CommandId id) override;
  /// Runs the first command of this screen that has the key, and can be run.
  void press_key(std::string_view key);

  [[nodiscard]] Screen screen() const { return screen_; }
  void show(Screen screen);
  [[nodiscard]] Inbox& inbox() { return inbox_; }
  [[nodiscard]] Profile& profile() { return profile_; }
  [[nodiscard]] Preferences& preferences() { return profile_.preferences; }
  [[nodiscard]] SandboxModel& sandbox() { return sandbox_; }
  [[nodiscard]] PatternLibrary& library() { return library_; }
  [[nodiscard]] GameModel& game_model() { return game_model_; }
  [[nodiscard]] Lobby& lobby() { return lobby_; }
  /// The soup behind the start screen.
  [[nodiscard]] SandboxModel& backdrop() { return backdrop_; }

  /// `dialog` takes the place of any other. The default is none.
  void ask(Dialog dialog = {});
  [[nodiscard]] const Dialog& dialog() const { return dialog_; }
  [[nodiscard]] bool is_asking() const { return dialog_.index() > 0 || !lobby_.waiting().empty(); }
  /// Counts the calls of `ask`.
  [[nodiscard]] int dialog_number() const { return dialog_number_; }
  /// Calls `proceed`, which loses the sandbox's board, at once or when the user has agreed.
  void give_up_board(const std::function<void()>& proceed);
  /// Offers back the latest unsaved board of an earlier run. Says whether there is one.
  bool ask_to_recover();
  void ask_to_quit();
  [[nodiscard]] bool quits() const { return quits_; }

  void start_game(const Settings& settings);
  void play_the_ai(const QuickGame& choices, Level opponent);
  void play_each_other();
  void play_a_friend(const QuickGame& choices);
  /// The host takes the first person's seat.
  void host(const Record& game);
  void set_up_game();
  /// Whether there is an unfinished game, from this run or from one that was cut short.
  [[nodiscard]] bool can_resume() const;
  /// Whether a game is open, finished or not.
  [[nodiscard]] bool has_game() const;
  /// Goes back to the open game if it is unfinished, and otherwise to the latest that is.
  void resume();
  void resume(const std::filesystem::path& unfinished_game);
  void enter_sandbox();

  /// Opens a game or a pattern, whichever the file turns out to hold.
  void open_file(const std::filesystem::path& path);
  void open_text(std::string name, std::string text);
  void open_clipboard(std::string text);
  /// The link leads to a game on a server, or holds a pattern or a game itself.
  void follow_link(const std::string& link);
  /// In the sandbox and in a large game, a pattern is held over the board. A link is followed, and
  /// anything else is opened.
  void paste(std::string text);
  void use_clipboard(void (App::*use)(std::string));
  /// Where a link that holds a pattern or a game leads. Empty if no such site is known.
  [[nodiscard]] std::string site_for_links() const;
  void save_game(const std::filesystem::path& path);
  /// Copies an iOS string if the game fits one, unless a record is asked for.
  void copy_game(bool as_record = false);
  void game_to_sandbox();
  void set_up_from_sandbox();

  /// What the setup screen edits.
  Settings draft = even_game();
  /// The dialog for a quick game, as it was last answered.
  QuickGame quick_game;
  HostChoices host_choices;

 private:
  void open(const std::function<TextReader()>& read, const std::function<void()>& then);
  void update_backdrop();
  void update_lobby();

  const Services services_;
  Screen screen_ = Screen::Start;
  Dialog dialog_;
  int dialog_number_ = 0;
  int boards_shown_ = 0;
  bool settled_ = false;
  bool quits_ = false;

  // Members with threads come after what their jobs use.
  Inbox inbox_;
  Profile profile_;
  PatternLibrary library_;
  Preferences backdrop_preferences_;
  SandboxModel backdrop_;
  Recovery recovery_;
  SandboxModel sandbox_;
  GameModel game_model_;
  Lobby lobby_;
};

}  // namespace golad::viewer
