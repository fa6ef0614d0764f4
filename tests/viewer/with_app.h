#pragma once

#include "tests/support/boards.h"
#include "tests/support/system.h"
#include "viewer/app/state/app.h"

namespace golad::viewer {

/// A test of the whole viewer but its window, with its files in `folder`.
class WithApp : public testing::Test {
 protected:
  WithApp() { restart(); }

  /// Opens another viewer on the same files.
  void start_viewer(std::optional<App>& viewer) {
    const BackendOptions backend{
        Backend::Cpu, 1, []() -> std::shared_ptr<gl::Context> { throw Failure("no OpenGL here"); }};
    Services services{backend, backend, [] {}, folder.path(), folder.path()};
    // A test that runs beside this one could take the usual port while its host is away.
    services.hosting_port = 0;
    services.input_clock = [this] { return input_seconds; };
    services.site = site;
    services.comparison = comparison;
    viewer.emplace(services);
    viewer->preferences().animate = false;
    viewer->game_model().camera().set_area({}, {800, 800});
    viewer->sandbox().camera().set_area({}, {800, 600});
  }

  void restart() {
    start_viewer(app);
    settle();
  }

  /// As the start screen's Resume does.
  void resume() {
    ASSERT_TRUE(app->state_of(CommandId::Resume).is_offered);
    app->run(CommandId::Resume);
    settle();
  }

  void wait_until(const std::function<bool()>& condition) {
    ASSERT_TRUE(eventually([&] {
      app->update();
      return app->settled() && condition();
    }));
  }

  void settle() {
    wait_until([] { return true; });
  }

  /// To the question that is being asked.
  void answer(const std::string& text) {
    const std::vector answers = std::get<ConfirmDialog>(app->dialog()).answers;
    const auto chosen = std::ranges::find(answers, text, &ConfirmDialog::Answer::text);
    ASSERT_NE(chosen, answers.end()) << text;
    app->ask();
    chosen->act();
    settle();
  }

  /// In the file dialog that is open.
  void begin_with_file(const std::string& name) {
    const auto use = std::get<FileDialog>(app->dialog()).use;
    app->ask();
    use(folder / name);
  }

  void choose_file(const std::string& name) {
    begin_with_file(name);
    settle();
  }

  /// The time by which input is held back. It passes only when a test says so.
  double input_seconds = 0;
  /// As a page has it, from the next start on.
  std::string site;
  /// Likewise from the next start on.
  CompareServices comparison;
  TempFolder folder;
  std::optional<App> app;
};

}  // namespace golad::viewer
