#pragma once

#include "core/picture/picture.h"
#include "viewer/sandbox/panels/rule_panel.h"
#include "viewer/sandbox/state/pattern_library.h"
#include "viewer/sandbox/state/sandbox_model.h"
#include "viewer/ui/panels/board_view.h"
#include "viewer/ui/panels/command_widgets.h"
#include "viewer/ui/panels/minimap.h"

// The parts of the sandbox's screen. Most draw into the current ImGui window.

namespace golad::viewer {

void draw_toolbar(SandboxModel& sandbox, Commands& commands);
// A phone has these two parts of the toolbar on lines of their own.
void draw_tools(Commands& commands, float width);
void draw_time_line(SandboxModel& sandbox, Commands& commands);
/// A strip over the board with what the tool, the selection or the held pattern can do.
/// Gives the bottom of that strip, or 0.
float draw_tool_options(SandboxModel& sandbox, Commands& commands, ImVec2 corner);
/// A phone has the most needed of those options on a line, so that they hide no cells.
void draw_option_line(SandboxModel& sandbox, Commands& commands);
/// Stays over the board for as long as its cells have reached a dead edge.
void draw_edge_notice(const SandboxSnapshot& board, ImVec2 bottom_left, float width);
void draw_timeline(SandboxModel& sandbox);
void draw_status_bar(const SandboxSnapshot& board, const Palette& palette,
                     std::optional<Point> pointer);
void draw_examine_panel(SandboxModel& sandbox, Commands& commands);
void draw_backend_panel(SandboxModel& sandbox, Commands& commands);
/// The pattern's name and author, at the right end of the menu bar. A click shows its notes.
void draw_credit(const About& about, Commands& commands);
void draw_notes(const About& about);

/// The board with its selection, held pattern and minimap.
class BoardArea {
 public:
  /// Gives the cell under the pointer.
  std::optional<Point> draw(SandboxModel& sandbox, BoardView& view, const Input& input);
  /// The minimap has an ImGui window of its own.
  void draw_minimap(SandboxModel& sandbox, ImVec2 bottom_right);

  /// How far down the box of options reaches.
  float options_bottom = 0;

 private:
  /// Where the held pattern waits for the pointer: in the middle, but below the box of options.
  [[nodiscard]] Point resting_place(const Camera& camera, Size held) const;
  void draw_held(SandboxModel& sandbox, Point pointer);

  FrameView held_;
  Minimap minimap_;
};

class BoardPanel {
 public:
  void draw(SandboxModel& sandbox);

 private:
  void draw_size(SandboxModel& sandbox);
  void draw_time(SandboxModel& sandbox);

  TextField width_;
  TextField height_;
  Size shown_;
  NumberFields numbers_;
  std::optional<int> typed_mebibytes_;
  std::string trouble_;
};

class PatternPanel {
 public:
  /// Gives the entry that the user has chosen to open, or null.
  const PatternLibrary::Entry* draw(PatternLibrary& library, SandboxModel& sandbox,
                                    Commands& commands);

 private:
  TextField search_;
  std::size_t count_ = 0;
};

/// A square with what is not dead in `picture`, as an item of the current ImGui window.
void draw_thumbnail(const Picture& picture, float side, const Palette& palette);

}  // namespace golad::viewer
