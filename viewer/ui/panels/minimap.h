#pragma once

#include "viewer/ui/panels/frame_view.h"

namespace golad::viewer {

/// The whole board in a small window of its own, while not all of it is in sight. A click or a drag
/// moves the camera.
class Minimap {
 public:
  /// `tint`, if there is one, is drawn over the overview.
  void draw(Camera& camera, ImVec2 bottom_right, const std::shared_ptr<const Frame>& overview,
            const std::shared_ptr<const Frame>& tint = nullptr);

 private:
  FrameView overview_;
  FrameView tint_;
  bool is_held_ = false;
};

}  // namespace golad::viewer
