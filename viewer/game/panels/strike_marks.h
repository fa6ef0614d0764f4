#pragma once

#include "viewer/game/state/game_model.h"
#include "viewer/ui/panels/frame_view.h"

namespace golad::viewer {

/// Draws what the Strike tool shows over a board, in the current ImGui window.
class StrikeMarks {
 public:
  /// Where the colors meet, and the land that the aimed strike takes.
  void draw_tints(GameModel& model);
  /// Crosshairs where a strike would pay.
  static void draw_crosshairs(GameModel& model);
  /// The aim's disc, whose ring closes as the search goes on.
  static void draw_aim(GameModel& model);
  /// The cost and the outcome beside the disc, and a card of its future.
  void draw_outcome(GameModel& model);

 private:
  /// The cells around the aim, without the strike and with it.
  void draw_futures(const StrikePreview& preview, ImVec2 aim);

  FrameView contact_;
  FrameView land_;
  FrameView without_;
  FrameView with_;
};

}  // namespace golad::viewer
