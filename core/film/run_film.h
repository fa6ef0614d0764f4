#pragma once

#include "core/film/options.h"
#include "core/timeline/timeline.h"

namespace golad {

/// A stretch of a timeline.
struct Clip {
  Generation first;
  Generation last;
  /// On the board as it is now. Without one, all that the live cells reach.
  std::optional<Rect> region{};
};

/// Throws `BadInput` unless the clip can be made of a timeline that starts in this generation.
void check_clip(const Clip& clip, Generation earliest, const FilmOptions& options);

/// Saves a film in the format that `path` names, whole or not at all. It leaves the timeline at the
/// last frame.
FilmReport save_film(const std::filesystem::path& path, Timeline& timeline, const Clip& clip,
                     const FilmOptions& options, const WorkContext& context = {});

}  // namespace golad
