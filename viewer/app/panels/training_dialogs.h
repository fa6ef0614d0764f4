#pragma once

#include <string>

#include "viewer/app/state/app.h"
#include "viewer/ui/panels/fields.h"

namespace golad::viewer {

/// Each fills the dialog's window.
class TrainingDialogs {
 public:
  /// When a dialog opens.
  void begin(App& app);
  static void draw_lessons(App& app);
  void draw_puzzles(App& app, bool entered);
  void draw_rating(App& app, const RatingDialog& dialog, bool entered);

 private:
  void draw_puzzle_by_number(App& app);

  TextField number_;
  std::string trouble_;
  rating::Discipline shown_ = rating::Discipline::SmallGame;
};

}  // namespace golad::viewer
