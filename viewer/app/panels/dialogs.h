#pragma once

#include "viewer/app/panels/file_browser.h"
#include "viewer/app/panels/film_dialog.h"
#include "viewer/app/panels/library_dialog.h"
#include "viewer/app/panels/lobby_dialogs.h"
#include "viewer/app/panels/training_dialogs.h"
#include "viewer/app/state/app.h"
#include "viewer/ui/panels/window.h"

namespace golad::viewer {

/// What lies over any screen: dialogs, messages and the progress of long jobs.
class Dialogs {
 public:
  void draw(App& app, const Input& input);

 private:
  void begin(App& app);
  void draw_dialog(App& app, bool entered);
  static void draw_progress_or_news(App& app, const Input& input);
  void draw_go_to(App& app);

  int dialog_number_ = 0;
  bool error_is_shown_ = false;
  /// Whether a list was open over the dialog in the last frame. Escape then closes only that.
  bool had_list_ = false;
  Stopwatch since_covered_;
  FileBrowser browser_;
  LobbyDialogs lobby_;
  LibraryList library_;
  TrainingDialogs training_;
  FilmForm film_;
  NumberFields quick_fields_;
  std::optional<Level> quick_rank_;
  TextField generation_;
  std::string trouble_;
};

}  // namespace golad::viewer
