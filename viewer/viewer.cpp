#include "viewer/viewer.h"

#include <GLFW/glfw3.h>

#include <utility>

#include "core/base/text.h"
#include "core/formats/atomic_file.h"
#include "core/formats/png.h"
#include "viewer/platform/shared_context.h"
#include "viewer/platform/window.h"
#include "viewer/ui/screens.h"

namespace golad::viewer {
namespace {

/// For one thread, with an OpenGL context of its own.
Simulation::StartEngine engine_starter(BackendOptions options, const Window& window) {
  options.gl_context = [context = open_shared_context(window.handle())] {
    if (!context) throw Failure("the gl backend needs OpenGL 4.3, which this display lacks");
    return context;
  };
  return [options](Board&& board, Automaton automaton) {
    return start_engine(options, std::move(board), automaton);
  };
}

void begin(App& app, Launch& launch) {
  if (launch.game) app.play().open([&] { return std::move(*launch.game); });
  if (!launch.world) return;
  Sandbox& sandbox = app.sandbox();
  sandbox.open(
      launch.title, [&] { return std::move(*launch.world); }, launch.is_soup);
  sandbox.step(launch.generations);
  if (launch.is_soup && !launch.screenshot) sandbox.set_running(true);
}

void draw_screen(App& app, BoardView& view, const Typing& all_typing) {
  const bool is_free = app.dialog == Dialog::None && !app.error() && !ImGui::GetIO().WantTextInput;
  const Typing typing = is_free ? all_typing : Typing{};
  for (const KeyPress press : typing.keys) {
    if ((press.modifiers & GLFW_MOD_CONTROL) == 0) continue;
    if (press.key == GLFW_KEY_O) app.dialog = Dialog::Open;
    if (press.key == GLFW_KEY_V) paste(app);
  }
  switch (app.screen()) {
    case Screen::Start:
      return draw_start(app, view);
    case Screen::Setup:
      return draw_setup(app, view);
    case Screen::Game:
      return draw_game(app, view, typing);
    case Screen::Sandbox:
      return draw_sandbox(app, view, typing);
  }
}

std::string title_of(App& app) {
  if (app.screen() == Screen::Sandbox) return app.sandbox().board().title + " - GOLAD";
  if (app.screen() != Screen::Game) return "GOLAD";
  const Standing& standing = app.play().game().standing;
  return (standing.result ? headline(*standing.result)
                          : capitalized(name_of(standing.color_to_move())) + " to move") +
         " - GOLAD";
}

}  // namespace

void run_viewer(Launch launch) {
  Window window;
  App app({engine_starter(launch.backend, window), engine_starter(launch.backend, window),
           Window::wake, default_autosave_path()});
  BoardView view;
  Dialogs dialogs;
  begin(app, launch);
  // What was named on the command line either opens or ends the program.
  bool opening = launch.world || launch.game;
  bool fit_after_stepping = !launch.is_soup && launch.generations > 0;
  // The camera and ImGui each take a frame to catch up with news.
  constexpr int kFramesToSettle = 4;
  int settled_frames = 0;

  while (!window.closed() && !launch.should_quit()) {
    const bool ticking = app.play().clock_running() || (!app.error() && !app.message().empty());
    if (!window.begin_frame(ticking)) continue;
    app.update();
    opening = opening && app.screen() == Screen::Start;
    if (opening && app.error()) std::rethrow_exception(app.error());
    if (const auto text = std::exchange(app.to_clipboard, std::nullopt))
      ImGui::SetClipboardText(text->c_str());
    opening ? draw_opening() : draw_screen(app, view, window.typing());
    dialogs.draw(app, window.typing());
    window.draw();
    if (!opening) window.set_title(title_of(app));

    settled_frames = app.settled() ? settled_frames + 1 : 0;
    if (app.settled() && std::exchange(fit_after_stepping, false)) app.sandbox().fit();
    if (app.settled() && settled_frames <= kFramesToSettle) Window::wake();
    if (launch.screenshot && settled_frames > kFramesToSettle) {
      write_file(*launch.screenshot, [&](const Sink& sink) { encode_png(window.capture(), sink); });
      return;
    }
    window.present();
  }
}

}  // namespace golad::viewer
