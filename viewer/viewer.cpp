#include "viewer/viewer.h"

#include <cmath>
#include <utility>

#include "core/formats/writers.h"
#include "core/io/text.h"
#include "core/io/utf8.h"
#include "core/platform/atomic_file.h"
#include "core/platform/user_folders.h"
#include "viewer/app/panels/dialogs.h"
#include "viewer/app/panels/screens.h"
#include "viewer/app/state/addresses.h"
#include "viewer/app/state/training.h"
#include "viewer/compare/panels/compare_screen.h"
#include "viewer/ui/panels/focus.h"
#include "viewer/ui/panels/language_choice.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/window.h"
#include "viewer/ui/platform/page.h"
#include "viewer/ui/platform/speaker.h"

namespace golad::viewer {

/// What the screens keep from one frame to the next.
struct Screens {
  BoardView view;
  SandboxScreen sandbox;
  GameScreen game;
  SetupScreen setup;
  CompareScreen compare;
};

namespace {

/// The options for one thread, which gets an OpenGL context of its own.
BackendOptions with_own_context(BackendOptions options, Window& window) {
  if (kInBrowser) return options;
  options.gl_context = [context = window.surface().share_context()] {
    if (!context)
      throw Failure(
          "the gl backend needs OpenGL 4.3, which this display lacks; "
          "update the graphics driver, or use the cpu backend");
    return context;
  };
  return options;
}

Services services_for(const Launch& launch, Window& window) {
  const BackendOptions& backend = launch.backend;
  Services services{with_own_context(backend, window), with_own_context(backend, window),
                    Window::wake, user_folder(UserFolder::Config), user_folder(UserFolder::State)};
  services.with_clipboard = with_clipboard;
  services.usual_preferences.animate = launch.animates;
  services.comparison = {{with_own_context(backend, window)}, draw_slide};
  services.has_library = !launch.screenshot;
  if constexpr (kInBrowser) services.site = site_address();
  return services;
}

void begin(App& app, Launch& launch) {
  if (launch.game)
    app.game_model().thread().open_or_continue(
        [&](const WorkContext&) { return std::move(*launch.game); });
  if (app.preferences().server.empty()) app.preferences().server = launch.usual_server;
  // No server would take such a name, so it is asked for again.
  if (count_characters(app.preferences().name) > net::kLongestName) app.preferences().name.clear();
  if (launch.name) app.preferences().name = *launch.name;
  if (launch.puzzle) open_puzzle_numbered(app, *launch.puzzle, true);
  if (launch.link) app.lobby().join({*launch.link});
  if (launch.file && !launch.screenshot) app.profile().remember(*launch.file);
  if (launch.sandbox) {
    app.sandbox().open(source_of(launch.title, std::move(*launch.sandbox)));
  } else if (launch.pattern) {
    app.sandbox().open({launch.title,
                        [&](const WorkContext&) { return std::move(*launch.pattern); },
                        launch.soup});
  } else {
    return;
  }
  app.sandbox().thread().step(static_cast<std::int64_t>(launch.generations));
}

/// Follows `begin`, once the board has been opened and stepped.
void finish_beginning(App& app, const Launch& launch) {
  SandboxModel& sandbox = app.sandbox();
  if (launch.pattern && !launch.soup && launch.generations > 0) sandbox.fit();
  if (launch.pattern && launch.soup && !launch.screenshot)
    sandbox.thread().set_playback(Playback::Forward);
}

/// The frame's input, without a key that is not for the screen's commands.
Input input_for_screen(App& app, Screens& screens, Input input) {
  if (app.is_asking() || app.inbox().error() || ImGui::GetIO().WantTextInput) input.key.clear();
  // A key closes any menu or list that is open, and Escape does no more than that.
  if (!input.key.empty() && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
    ImGui::SetWindowFocus(nullptr);
    if (input.key == "Escape") input.key.clear();
  }
  if (app.screen() == Screen::Game) screens.game.keep_key_from_game(input);
  return input;
}

void note_cells(GameModel& model) {
  const auto [width, height] = model.game().settings.size;
  note_place("cells", to_imgui(model.camera().pixel_of({0, 0})),
             to_imgui(model.camera().pixel_of({width, height})));
}

void draw_screen(App& app, Screens& screens, const Input& input) {
  auto& [view, sandbox, game, setup, compare] = screens;
  // A key that leads to another screen must not act there too.
  const Screen screen = app.screen();
  app.press_key(input.key);
  if (screen == Screen::Sandbox) return sandbox.draw(app, view, input);
  if (screen == Screen::Game) return game.draw(app, view, input);
  if (screen == Screen::Compare) return compare.draw(app.comparison(), app);
  if (screen == Screen::Start) return draw_start(app, view);
  setup.draw(app, view, input);
}

void exchange_with_system(App& app, Window& window) {
  if (std::exchange(window.events().wants_to_close, false)) app.ask_to_quit();
  app.open_dropped(std::exchange(window.events().dropped_files, {}));
  if (const auto text = std::exchange(app.inbox().to_clipboard, std::nullopt)) {
    set_clipboard(*text);
  }
}

/// Whether others wait for the person at this window.
bool is_awaited(App& app) {
  const auto* game = app.game_model().session_as<OnlineSession>();
  return game != nullptr && game->is_my_turn();
}

/// Those of the people whom a message or a tip may now name.
std::vector<std::string> names_of_people(App& app) {
  const LibraryEntry* entry = app.screen() == Screen::Start ? app.entry_to_resume() : nullptr;
  std::vector names = entry != nullptr ? typed_names(entry->card) : std::vector<std::string>();
  if (const auto* game = app.game_model().session_as<OnlineSession>()) {
    for (const net::SeatState& seat : game->state().seats) {
      if (seat.name) names.push_back(printable(*seat.name));
    }
  }
  return names;
}

/// What the window's title has before the program's name, if anything.
std::string subject_of(App& app) {
  if (is_awaited(app)) return tr("Your turn");
  if (app.screen() == Screen::Sandbox) {
    const std::string title = tr_title(printable(app.sandbox().board().title));
    return app.sandbox().is_edited() ? tr("{} (edited)", title) : title;
  }
  if (app.screen() != Screen::Game) return "";
  if (app.game_model().session().is_analysis()) return tr("Analysis");
  return tr(headline_to_translate(app.game_model().game().standing));
}

}  // namespace

struct Viewer::State {
  explicit State(Launch wanted)
      : launch(std::move(wanted)),
        app(services_for(launch, window)),
        trouble_with_settings(app.inbox().error()) {
    begin(app, launch);
    opening = launch.pattern || launch.sandbox || launch.game || launch.link;
  }

  void update() {
    app.update();
    opening = opening && app.screen() == Screen::Start;
    // What was named on the command line either opens or ends the program, as bad settings do not.
    if (const auto error = app.inbox().error();
        opening && error && error != trouble_with_settings) {
      std::rethrow_exception(error);
    }
    if (launch.link && app.lobby().waiting().empty()) opening = false;
    exchange_with_system(app, window);
    if (const std::vector sounds = app.take_sounds(); !sounds.empty())
      speaker.play(samples_of(sounds));
  }

  void lay_out() {
    forget_places();
    set_typed_names(names_of_people(app));
    Input input = window.input();
    const bool is_in_sandbox = app.screen() == Screen::Sandbox && !app.is_asking();
    move_focus(input, !is_in_sandbox);
    opening ? draw_opening() : draw_screen(app, *screens, input_for_screen(app, *screens, input));
    if (app.screen() == Screen::Game) note_cells(app.game_model());
    dialogs.draw(app, input);
    if (take_single_press() || (input.key == "Enter" && !is_in_sandbox))
      window.events().queue.drop_second_press(scaled(24));
    app.sandbox().look();
    if (app.inbox().holds_input()) window.events().queue.hold_back();
  }

  /// Tells the system what the screen shows, once for each frame that is drawn.
  void describe() {
    const std::string subject = subject_of(app);
    note_text(subject);
    if (!opening) window.set_title(subject + (subject.empty() ? "" : " - ") + "GOLAD");
    for (const std::string& text : take_new_narration()) window.surface().say(text);
    if (!std::exchange(was_awaited, is_awaited(app)) && was_awaited)
      window.surface().ask_for_attention();
    if (app.is_opening() || app.inbox().has_jobs()) return;
    const std::string now = address_of(app, app.screen());
    if (std::exchange(address, now) != now) window.surface().set_address(now);
  }

  /// Once for each frame that is drawn. Says whether that shows all that was asked for.
  bool settle() {
    // The camera and ImGui each take a frame to catch up with news.
    constexpr int kFramesToSettle = 4;
    settled_frames = app.settled() ? settled_frames + 1 : 0;
    if (app.settled() && std::exchange(beginning, false)) finish_beginning(app, launch);
    if (app.settled() && settled_frames <= kFramesToSettle) Window::wake();
    return settled_frames > kFramesToSettle;
  }

  // The app's threads use both of these.
  Launch launch;
  Window window;
  App app;
  std::optional<Screens> screens{std::in_place};
  Dialogs dialogs;
  Speaker speaker;
  LanguageFollower language;
  const std::exception_ptr trouble_with_settings;
  bool opening = false;
  bool beginning = true;
  int settled_frames = 0;
  bool took_screenshot = false;
  bool was_awaited = false;
  /// Nothing while the page has an address that the viewer did not give it.
  std::optional<std::string> address;
};

Viewer::Viewer(Launch launch) : state_(std::make_unique<State>(std::move(launch))) {}

Viewer::~Viewer() = default;

bool Viewer::is_finished() const {
  return state_->took_screenshot || state_->app.quits() ||
         (state_->launch.should_quit && state_->launch.should_quit());
}

void Viewer::wait() { state_->window.wait(); }

bool Viewer::has_input() const { return state_->window.has_input(); }

double Viewer::seconds_to_rest() const {
  constexpr double kTick = 0.25;
  return state_->window.owes_frame() ? 0 : state_->app.is_ticking() ? kTick : HUGE_VAL;
}

void Viewer::post(std::function<void()> job) { state_->app.inbox().post(std::move(job)); }

void Viewer::go_to(const std::string& address) {
  post([&state = *state_, address] {
    state.address.reset();
    go_to_address(state.app, address);
  });
}

void Viewer::look_at_library() {
  state_->app.library().forget_entries();
  Window::wake();
}

void Viewer::save_now() { state_->app.save_now(); }

bool Viewer::is_saving() const {
  return state_->app.is_saving() || state_->app.filmer().is_filming();
}

void Viewer::frame() {
  App& app = state_->app;
  Window& window = state_->window;
  window.set_scale(app.preferences().scale_percent / 100.0);
  state_->language.follow(app.preferences().language, app.inbox());
  if (window.take_new_context()) state_->screens.emplace();
  if (!window.begin_frame(app.is_ticking())) return;
  state_->update();
  state_->lay_out();
  if (!window.draw()) return;
  state_->describe();
  const bool is_settled = state_->settle();
  if (const auto& file = state_->launch.screenshot; file && is_settled) {
    write_file(*file, [&](const Sink& sink) { encode_png(window.capture(), sink); });
    state_->took_screenshot = true;
    return;
  }
  window.surface().present();
  write_layout_file(is_settled);
}

void run_viewer(Launch launch) {
  Viewer viewer(std::move(launch));
  while (!viewer.is_finished()) {
    viewer.wait();
    viewer.frame();
  }
}

}  // namespace golad::viewer
