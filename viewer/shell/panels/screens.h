#pragma once

#include "viewer/shell/panels/board_view.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/state/app.h"

namespace golad::viewer {

// Each lays out its panels over the whole window, and handles its keys.
void draw_opening();
void draw_start(App& app, BoardView& view, const Input& input);
void draw_game(App& app, BoardView& view, const Input& input);

class SetupScreen {
 public:
  void draw(App& app, BoardView& view, const Input& input);

 private:
  /// Gives what is wrong with the rule's text, if anything.
  std::string draw_automaton(Automaton& automaton);

  TextField rule_text_;
  std::optional<Rule> shown_rule_;
};

// Their parts, most drawn into the current ImGui window.
void draw_backdrop(App& app, BoardView& view);
void draw_preferences(Preferences& preferences);
void draw_game_board(GameModel& model, BoardView& view, const Input& input);
void draw_game_panel(App& app);

}  // namespace golad::viewer
