#pragma once

#include "viewer/online/panels/online_panel.h"
#include "viewer/shell/panels/board_view.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/panels/minimap.h"
#include "viewer/shell/state/app.h"

namespace golad::viewer {

// Each lays out its panels over the whole window, and handles its keys.
void draw_opening();
void draw_start(App& app, BoardView& view, const Input& input);

class GameScreen {
 public:
  void draw(App& app, BoardView& view, const Input& input);

 private:
  void draw_board(GameModel& model, BoardView& view, const Input& input);

  FrameView tint_;
  FrameView gain_;
  Minimap minimap_;
  ChatPanel chat_;
};

class SetupScreen {
 public:
  void draw(App& app, BoardView& view, const Input& input);

 private:
  void draw_form(Settings& draft, std::string& trouble);
  /// Gives what is wrong with the rule's text, if anything.
  std::string draw_automaton(Automaton& automaton);

  TextField rule_text_;
  std::optional<Rule> shown_rule_;
  /// Whether the turns follow the size, the rule and the players, as they do until they are set by
  /// hand; and whether they have done so since a preset was chosen.
  bool scales_ = true;
  bool has_scaled_ = false;
};

// Their parts, most drawn into the current ImGui window.
void draw_backdrop(App& app, BoardView& view);
void draw_preferences(Preferences& preferences);
[[nodiscard]] float game_toolbar_height();
void draw_game_toolbar(App& app);
void draw_game_panel(App& app, ChatPanel& chat);

}  // namespace golad::viewer
