#pragma once

#include <imgui.h>

#include <memory>

#include "gpu/gl/objects.h"
#include "viewer/ui/state/frame.h"

namespace golad::viewer {

/// The texture, for the images that come next in the current ImGui window.
[[nodiscard]] ImTextureID with_own_filters(GLuint texture);

/// Draws frames into the current ImGui window, and uploads each only once.
class FrameView {
 public:
  /// `cells` of the frame's region fill the rectangle, whose texels are blended unless `crisp`.
  void draw(const std::shared_ptr<const Frame>& frame, Rect cells, ImVec2 first, ImVec2 last,
            bool crisp);
  /// What is in sight of the frame, with its board's corner at the cell `offset`.
  void draw(const std::shared_ptr<const Frame>& frame, const Camera& camera, Point offset = {});

 private:
  ImTextureID upload(const std::shared_ptr<const Frame>& frame, bool crisp);
  void draw_leaning(const std::shared_ptr<const Frame>& frame, const Camera& camera, Rect cells,
                    Point offset);

  gl::Texture texture_;
  std::shared_ptr<const Frame> shown_;
};

}  // namespace golad::viewer
