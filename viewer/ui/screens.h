#pragma once

#include "viewer/state/app.h"
#include "viewer/ui/board_view.h"

namespace golad::viewer {

// Each lays out its panels over the whole window, and handles its keys.
void draw_opening();
void draw_start(App& app, BoardView& view);
void draw_setup(App& app, BoardView& view);
void draw_game(App& app, BoardView& view, const Typing& typing);
void draw_sandbox(App& app, BoardView& view, const Typing& typing);

// Their parts, most drawn into the current ImGui window.
void draw_backdrop(App& app, BoardView& view);
void draw_preferences(Preferences& preferences);
void draw_game_board(Play& play, BoardView& view);
void draw_game_panel(App& app);
void draw_toolbar(App& app);
void draw_status_bar(const Snapshot& board, const Palette& palette, std::optional<Point> pointer);

/// Opens whatever the clipboard holds.
void paste(App& app);

/// What lies over any screen: the file browser, questions and messages.
class Dialogs {
 public:
  void draw(App& app, const Typing& typing);

 private:
  struct Entry {
    std::string name;
    bool is_folder = false;
  };

  void enter(const std::filesystem::path& folder);
  void draw_browser(App& app);
  void draw_entries(App& app);
  void choose(App& app);

  Dialog shown_ = Dialog::None;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string trouble_;
  std::array<char, 4096> name_{};
  bool asked_to_replace_ = false;
};

}  // namespace golad::viewer
