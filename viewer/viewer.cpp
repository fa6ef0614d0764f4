#include "viewer/viewer.h"

#include <fmt/core.h>

#include "core/formats/atomic_file.h"
#include "core/formats/png.h"
#include "viewer/platform/shared_context.h"
#include "viewer/platform/window.h"
#include "viewer/ui/sandbox_screen.h"

namespace golad::viewer {

void run_viewer(Launch launch) {
  Window window;
  launch.backend.gl_context = [context = open_shared_context(window.handle())] {
    if (!context) throw Failure("the gl backend needs OpenGL 4.3, which this display lacks");
    return context;
  };
  Sandbox sandbox(
      [&](Board&& board, Automaton automaton) {
        return start_engine(launch.backend, std::move(board), automaton);
      },
      Window::wake);
  BoardView view;

  sandbox.open(
      launch.title, [&] { return std::move(launch.world); }, launch.is_soup);
  sandbox.step(launch.generations);
  if (launch.is_soup && !launch.screenshot) sandbox.set_running(true);
  bool fit_after_stepping = !launch.is_soup && launch.generations > 0;

  while (!window.closed() && !launch.should_quit()) {
    if (!window.begin_frame()) continue;
    const bool was_settled = sandbox.settled();
    draw_sandbox(sandbox, view, window.typing());
    window.draw();
    if (sandbox.board().board_number > 0) {
      window.set_title(fmt::format("{} - GOLAD", sandbox.board().title));
    }
    if (sandbox.settled() && std::exchange(fit_after_stepping, false)) {
      sandbox.fit();
    } else if (launch.screenshot && was_settled && sandbox.settled()) {
      write_file(*launch.screenshot, [&](const Sink& sink) { encode_png(window.capture(), sink); });
      return;
    }
    // The toolbar is drawn before the news comes in, so it needs one more frame.
    if (sandbox.settled() != was_settled) Window::wake();
    window.present();
  }
}

}  // namespace golad::viewer
