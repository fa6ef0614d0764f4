#pragma once

#include "core/timeline/selection_turner.h"
#include "viewer/sandbox/state/about.h"
#include "viewer/sandbox/state/held_pattern.h"
#include "viewer/sandbox/state/sandbox_thread.h"
#include "viewer/ui/state/preferences.h"

namespace golad::viewer {

/// Turns the pointer and the editing commands into edits of the sandbox's board.
class Editor {
 public:
  /// A pattern that follows the pointer until it is put down.
  struct Held : HeldPattern::Look {
    About about;
    /// Only the sandbox's thread touches it.
    std::shared_ptr<HeldPattern> pattern;
    bool is_inked = false;
  };
  /// A selection that is being dragged. Its cells move when it is let go.
  struct Dragged {
    Rect place;
    /// Null until it has been drawn.
    std::shared_ptr<const Frame> preview;
  };

  Editor(SandboxThread& thread, const Preferences& preferences, Inbox& inbox)
      : thread_(thread), preferences_(preferences), inbox_(inbox) {}

  Tool tool = Tool::Move;
  PasteMode paste_mode = PasteMode::Or;
  /// The cell under the pointer, while that is over the board.
  std::optional<Point> pointer;

  [[nodiscard]] bool draws_figures() const { return tool == Tool::Line || tool == Tool::Rectangle; }
  [[nodiscard]] bool has_brush() const { return tool != Tool::Move && tool != Tool::Select; }
  /// The ends of the line or the corners of the rectangle that is being dragged out.
  [[nodiscard]] std::optional<std::pair<Point, Point>> figure() const;

  /// Lets go of all that belongs to the board before.
  void leave_board();
  /// Keeps the selection within the board, and the ink and the held pattern suited to its rule.
  void set_board(const Shape& shape);

  // The left button, at a cell on the board or off it.
  void press(Point cell, bool keeps_holding = false);
  void drag(Point cell);
  /// Whether the left button is free to pan.
  [[nodiscard]] bool pans() const { return tool == Tool::Move && !held_; }
  void release();

  [[nodiscard]] Cell ink() const { return ink_; }
  /// Whether a click puts down that color. A held pattern has its own until it is given one.
  [[nodiscard]] bool shows_ink(Cell ink) const {
    return ink == ink_ && (!held_ || held_->is_inked);
  }
  /// A held pattern takes the color too.
  void set_ink(Cell ink);
  /// Goes so many states on or back, from the last to state 1. The rule must have states.
  void cycle_ink(int by);
  /// Takes the color or the state of this cell, unless it is dead.
  void pick_ink(Point cell);

  [[nodiscard]] const std::optional<Rect>& selection() const { return selection_; }
  void select(Rect region);
  /// Whether a drag from this cell would move the selection.
  [[nodiscard]] bool grabs(Point cell) const {
    return tool == Tool::Select && !held_ && selection_ && selection_->contains(cell);
  }
  [[nodiscard]] const std::optional<Dragged>& dragged() const { return dragged_; }
  /// The box of the live cells in the selection if it `shrinks`, and otherwise of all.
  void select_live(bool shrinks);
  void fill(Rect region);
  // These need a selection.
  void copy(bool cuts = false);
  void clear();
  void recolor();
  void set_colors(int colors);
  /// The held pattern, or else the selection.
  void transform(Transform transform);

  void hold(TextReader pattern);
  [[nodiscard]] const std::optional<Held>& held() const { return held_; }
  /// As `HeldPattern::step`.
  void step_held(int generations);
  /// Pastes the held pattern about this cell.
  void put_down(Point cell, bool keeps_holding = false);
  /// Where it would go with the pointer at this cell, if it fits on the board.
  [[nodiscard]] std::optional<Rect> place_of_held(Point cell) const;
  /// Lets go of the drag or the figure, the held pattern, or else the selection. Says whether there
  /// was any.
  bool let_go();

  void apply(Edit edit);
  void undo();
  void redo();

 private:
  /// Where a selection was before it was first turned, and how it lies now.
  struct Turned {
    Rect home;
    Orientation orientation;
  };

  void travel(void (Timeline::*undo_or_redo)());
  void note_if_ink_stays_red();
  void draw_to(Point cell, bool joins);
  void drag_selection(Point cell);
  void drop_selection();
  /// Has the sandbox's thread call `change`, a function of `HeldPattern`, with these values.
  void change_held(auto change, auto... values);

  SandboxThread& thread_;
  const Preferences& preferences_;
  Inbox& inbox_;
  Rect board_;
  Rule rule_;
  Cell ink_ = Cell::Red;
  std::optional<Rect> selection_;
  std::optional<Turned> turned_;
  bool has_moved_selection_ = false;
  /// The simulation thread's own.
  SelectionTurner turning_;
  std::optional<Held> held_;

  // While the button is down.
  std::optional<Point> pressed_;
  Point reached_;
  /// Whether it was pressed in the selection.
  bool has_grabbed_ = false;
  std::optional<Dragged> dragged_;
  /// Whether the held pattern follows the button, to be put down when that is let go.
  bool slides_held_ = false;
  bool keeps_holding_ = false;
  /// Settled on the sandbox's thread, by the first cell of the stroke.
  std::shared_ptr<Cell> stroke_ink_;
};

}  // namespace golad::viewer
