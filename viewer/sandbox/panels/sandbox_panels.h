#pragma once

#include "viewer/shell/panels/board_view.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/panels/minimap.h"
#include "viewer/shell/state/app.h"

// The parts of the sandbox's screen. Most draw into the current ImGui window.

namespace golad::viewer {

/// Gives its height.
float draw_menu_bar(App& app);
/// All menus behind one button.
void draw_menu_button(App& app, float width);
void draw_toolbar(App& app);
// In its place on a phone, two lines: the menus, the tools and the panel's switch; and time.
void draw_tool_line(App& app, bool& shows_panel);
void draw_time_line(App& app);
/// A strip over the board with what the tool, the selection or the held pattern can do.
void draw_tool_options(App& app, ImVec2 corner);
void draw_timeline(SandboxModel& sandbox);
void draw_status_bar(const SandboxSnapshot& board, const Palette& palette,
                     std::optional<Point> pointer);
void draw_examine_panel(App& app);
void draw_backend_panel(App& app);

/// The board with its selection, held pattern and minimap.
class BoardArea {
 public:
  /// Gives the cell under the pointer.
  std::optional<Point> draw(SandboxModel& sandbox, BoardView& view, const Input& input);
  /// In a window of its own.
  void draw_minimap(SandboxModel& sandbox, ImVec2 bottom_right);

 private:
  void draw_held(SandboxModel& sandbox, Point pointer);

  FrameView held_;
  Minimap minimap_;
};

class RulePanel {
 public:
  void draw(SandboxModel& sandbox);

 private:
  void draw_text(SandboxModel& sandbox);
  void draw_states(SandboxModel& sandbox);
  void draw_letters(SandboxModel& sandbox);

  TextField text_;
  std::optional<Rule> shown_;
  /// While its slider is held.
  std::optional<int> states_;
  /// The number of neighbors whose letters are shown, or 0.
  int lettered_ = 0;
  std::string trouble_;
};

class BoardPanel {
 public:
  void draw(App& app);

 private:
  void draw_size(SandboxModel& sandbox);

  NumberField width_;
  NumberField height_;
  Size shown_;
  std::string trouble_;
};

class PatternPanel {
 public:
  void draw(App& app);

 private:
  TextField search_;
  std::size_t count_ = 0;
};

class SandboxScreen {
 public:
  void draw(App& app, BoardView& view, const Input& input);

 private:
  enum class Tab : std::uint8_t { Rule, Board, Patterns, Examine, Backends };

  /// Gives the cell under the pointer.
  std::optional<Point> draw_board(App& app, BoardView& view, const Input& input, ImVec2 first,
                                  ImVec2 last);
  void draw_side_panel(App& app);
  void draw_roomy(App& app, BoardView& view, const Input& input);
  void draw_compact(App& app, BoardView& view, const Input& input);

  BoardArea board_area_;
  Tab tab_ = Tab::Rule;
  int answers_shown_ = 0;
  /// On a phone the panel takes half of the board's room, so it starts closed.
  bool shows_compact_panel_ = false;
  RulePanel rule_panel_;
  BoardPanel board_panel_;
  PatternPanel pattern_panel_;
};

}  // namespace golad::viewer
