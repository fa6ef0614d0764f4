#pragma once

#include "viewer/compare/state/compare_model.h"
#include "viewer/ui/panels/frame_view.h"
#include "viewer/ui/state/commands.h"

namespace golad::viewer {

/// "CPU against GPU", over the whole window.
class CompareScreen {
 public:
  void draw(const CompareModel& model, Commands& commands);

 private:
  void draw_body(const CompareModel& model);
  /// The sides' boards and counts, in so much height at most.
  void draw_race(const CompareProgress& progress, float height);
  /// The verdict's reasons, the other people's verdicts, and what the earlier stages found.
  void draw_findings(const CompareModel& model);

  std::array<FrameView, 2> boards_;
};

/// The verdict, the chart and its legend, at one size whatever the window's.
[[nodiscard]] Picture draw_slide(const CompareSlide& slide);

}  // namespace golad::viewer
