#pragma once

#include "core/universe/universe.h"
#include "viewer/ui/state/frame.h"

namespace golad::viewer {

/// The cells of a pattern that is held over a board. They belong to the sandbox's thread.
class HeldPattern {
 public:
  static constexpr int kMostSteps = 1000;

  /// What the window shows of it.
  struct Look {
    Size size;
    /// How far its steps have taken its middle from the pointer.
    Point drift;
    int steps = 0;
    std::shared_ptr<const Frame> preview;
    /// The rule that it was made for, if that is not the board's.
    std::optional<Rule> foreign_rule;
    /// So many cells are in states that the board's rule lacks.
    std::uint64_t lost_cells = 0;
  };

  /// `rule` is the one that the cells were made for.
  HeldPattern(Board cells, Rule rule, const Universe& board);

  // Each of these leaves the pattern as it was if it throws.
  void transform(Transform transform, const Universe& board, const WorkContext& context);
  void set_ink(Cell ink, const Universe& board, const WorkContext& context);
  /// By the board's rule, as if it were alone on the plane. Backwards, it stops where it began.
  void step(int generations, const Universe& board, const WorkContext& context);
  /// Goes back to where it began, for a board whose rule has changed.
  void restart(const Universe& board, const WorkContext& context) {
    change(picked_, 0, board, context);
  }

  [[nodiscard]] Look look(const Universe& board, const Palette& palette) const;
  /// As they would be put down.
  [[nodiscard]] const Board& cells() const { return cells_; }
  [[nodiscard]] Point drift() const { return drift_; }

 private:
  void change(Board picked, int steps, const Universe& board, const WorkContext& context);

  Rule rule_;
  /// As it was picked up, and then turned or colored.
  Board picked_;
  int steps_ = 0;
  Board cells_;
  Point drift_;
  std::uint64_t lost_cells_ = 0;
};

/// Tells the user of its `lost_cells`.
[[nodiscard]] std::string loss_of(const HeldPattern::Look& held);

/// A picture of `region`, in which dead cells are clear.
[[nodiscard]] std::shared_ptr<const Frame> preview_of(const PatternView& pattern, Rect region,
                                                      const Palette& palette);

}  // namespace golad::viewer
