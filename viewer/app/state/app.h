#pragma once

#include <filesystem>

#include "viewer/app/state/dialog.h"
#include "viewer/app/state/game_draft.h"
#include "viewer/app/state/quick_game.h"
#include "viewer/app/state/rule_importer.h"
#include "viewer/compare/state/compare_model.h"
#include "viewer/game/state/game_model.h"
#include "viewer/online/state/lobby.h"
#include "viewer/sandbox/state/pattern_library.h"
#include "viewer/sandbox/state/sandbox_model.h"
#include "viewer/ui/state/commands.h"
#include "viewer/ui/state/profile.h"

namespace golad::viewer {

enum class Screen { Start, Setup, Game, Sandbox, Compare };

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
  /// False for a run that only takes a picture.
  bool has_library = true;
  /// For what the settings leave out.
  Preferences usual_preferences{};
  CompareServices comparison{};
};

/// The whole viewer, without its window: which screen shows, and the ways between them.
class App final : public Commands {
 public:
  explicit App(const Services& services);
  App& operator=(App&&) = delete;
  ~App() override;

  /// Takes in all news. A board or a game that has finished opening comes to the screen. Once a
  /// frame.
  void update();
  /// Whether all that was asked for shows, as of the last update.
  [[nodiscard]] bool settled() const { return settled_; }
  /// Whether a game or a board may be on its way to the screen.
  [[nodiscard]] bool is_opening() const { return is_opening_; }
  /// Whether time alone will change something.
  [[nodiscard]] bool is_ticking() const;
  /// Those that were asked for since the last call. None while the user has muted them.
  [[nodiscard]] std::vector<Sound> take_sounds();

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
  [[nodiscard]] Library& library() { return library_; }
  [[nodiscard]] PatternLibrary& patterns() { return patterns_; }
  [[nodiscard]] GameModel& game_model() { return game_model_; }
  [[nodiscard]] Lobby& lobby() { return lobby_; }
  [[nodiscard]] CompareModel& comparison() { return comparison_; }
  [[nodiscard]] Filmer& filmer() { return filmer_; }
  /// The soup behind the start screen.
  [[nodiscard]] SandboxModel& backdrop() { return backdrop_; }

  /// `dialog` takes the place of any other. The default is none.
  void ask(Dialog dialog = {});
  [[nodiscard]] const Dialog& dialog() const { return dialog_; }
  [[nodiscard]] bool has_dialog() const { return dialog_.index() > 0; }
  /// Whether anything covers the screen, and keeps input from it.
  [[nodiscard]] bool is_asking() const {
    return has_dialog() || !lobby_.waiting().empty() || is_displaced_ ||
           filmer_.is_filming_sandbox();
  }
  /// Counts the calls of `ask`.
  [[nodiscard]] int dialog_number() const { return dialog_number_; }
  /// Calls `proceed`, which closes the sandbox's board unless it opens a new tab. If the library
  /// could not keep its edits, the user must agree first.
  void give_up_board(const std::function<void()>& proceed, Placing placing = Placing::ThisTab);
  /// Likewise for the board of the tab with this id.
  void close_tab(const std::string& id);
  void ask_to_quit();
  [[nodiscard]] bool quits() const { return quits_; }

  void start_game(const Settings& settings);
  void play_the_ai(const QuickGame& choices, Level opponent);
  void play_each_other();
  void play_a_friend(const QuickGame& choices);
  /// The host takes the first person's seat.
  void host(const Record& game);
  void set_up_game();
  void enter_sandbox();

  // The library's part, in app_library.cpp.
  /// The game or the board that was worked on last and is not finished, or null.
  [[nodiscard]] const LibraryEntry* entry_to_resume();
  void resume(const LibraryEntry& entry, Placing placing = Placing::ThisTab);
  // These take an entry's id.
  void resume_game(const std::string& id);
  void resume_board(const std::string& id, Placing placing = Placing::ThisTab);
  void resume_seat(const std::string& id);
  void resume_draft();
  /// Whether another viewer has opened or deleted what is on screen. It then waits for `take_over`.
  [[nodiscard]] bool is_displaced() const { return is_displaced_; }
  [[nodiscard]] bool is_deleted_elsewhere();
  void take_over();
  /// Has the clock and the generation saved, since the viewer may be about to end.
  void save_now();
  /// Whether a change is still on its way to the library.
  [[nodiscard]] bool is_saving();

  /// Opens a game, a pattern, a rule or results, whichever the file turns out to hold.
  void open_file(const std::filesystem::path& path, Placing placing = Placing::ThisTab);
  /// Rules come first, for the patterns to use. Each pattern after the first gets a tab of its own.
  void open_dropped(std::vector<std::string> paths);
  void open_text(std::string name, std::string text);
  void open_clipboard(std::string text);
  /// The link leads to a game on a server, or holds a pattern or a game itself.
  void follow_link(const std::string& link);
  /// In the sandbox and in a large game, a pattern is held over the board. A link is followed, and
  /// anything else is opened.
  void paste(std::string text);
  void use_clipboard(void (App::*use)(std::string));
  [[nodiscard]] const std::string& site() const { return services_.site; }
  /// Where a link that holds a pattern or a game leads. Empty if no such site is known.
  [[nodiscard]] std::string site_for_links() const;
  void save_game(const std::filesystem::path& path);
  /// Copies an iOS string if the game fits one, unless a record is asked for.
  void copy_game(bool as_record = false);
  void game_to_sandbox();
  void set_up_from_sandbox();

  /// What the setup screen edits.
  GameDraft draft;
  /// The dialog for a quick game, as it was last answered.
  QuickGame quick_game;
  HostChoices host_choices;
  FilmChoices film_choices;

 private:
  void open(const std::function<TextReader()>& read, const std::function<void()>& then,
            Placing placing = Placing::ThisTab);
  /// Asks about a tab out of sight whose edits the library could not keep.
  void ask_about_tab(const TabLabel& tab, const std::function<void()>& discard);
  void quit_unless_edits_are_lost();
  /// `retry` opens it again, should it have lacked a rule.
  void open_board(TextReader text, const std::function<void()>& then, Placing placing,
                  const std::function<void()>& retry);
  /// For rules that have just been kept, with no pattern beside them.
  void offer_rules(const std::vector<Rule>& rules);
  void update_backdrop();
  void update_lobby();
  void keep_draft();
  /// The tabs of the last run that are still in the library.
  [[nodiscard]] std::vector<TabLabel> tabs_to_restore();
  void keep_tabs();
  /// Null unless one viewer alone may have what that screen shows.
  [[nodiscard]] const LibraryClaim* claim_of(Screen screen) const;
  void follow_other_viewers();

  const Services services_;
  Screen screen_ = Screen::Start;
  Dialog dialog_;
  int dialog_number_ = 0;
  int boards_shown_ = 0;
  bool settled_ = false;
  bool quits_ = false;
  bool is_opening_ = false;
  bool is_displaced_ = false;
  Stopwatch since_opening_;
  std::optional<Settings> kept_draft_;
  std::shared_ptr<LibraryClaim> draft_claim_;
  SavedTabs kept_tabs_;

  // Members with threads come after what their jobs use.
  Inbox inbox_;
  Profile profile_;
  Library library_;
  PatternLibrary patterns_;
  RuleImporter rule_importer_{inbox_};
  Preferences backdrop_preferences_;
  SandboxModel backdrop_;
  SandboxModel sandbox_;
  GameModel game_model_;
  Lobby lobby_;
  CompareModel comparison_;
  Filmer filmer_{inbox_};
};

}  // namespace golad::viewer
