#pragma once

#include "core/picture/picture.h"
#include "core/timeline/timeline.h"

namespace golad {

/// A stretch of a timeline, to be saved as an animation.
struct Clip {
  static constexpr std::uint64_t kMostFrames = 10'000;
  static constexpr int kMostFramesPerSecond = 50;

  Generation first;
  Generation last;
  /// Generations from one frame to the next.
  std::uint64_t every = 1;
  int frames_per_second = 20;
  /// On the board as it is now. Without one, all that the live cells reach.
  std::optional<Rect> region;
  Palette palette = kStandardPalette;

  [[nodiscard]] std::uint64_t frames() const { return (last - first) / every + 1; }
};

/// Throws `BadInput` unless the clip can be made of a timeline that starts in this generation.
void check_clip(const Clip& clip, Generation earliest);

/// Leaves the timeline at the clip's last frame.
void write_gif(Timeline& timeline, const Clip& clip, const Sink& sink,
               const WorkContext& context = {});

}  // namespace golad
