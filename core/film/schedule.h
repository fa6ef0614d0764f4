#pragma once

#include <vector>

#include "core/film/options.h"

namespace golad {

// A film goes through steps. A step is a generation or, in a game, also the actions of a turn.

/// The board after so many steps, which stays for so many frames.
struct Shot {
  std::uint64_t step = 0;
  int frames = 1;
};

/// How a kind of film is timed where its options say nothing.
struct UsualTiming {
  /// A film of few steps is short, so that none of them takes longer than this.
  double longest_step_seconds = 0;
  double held_seconds = 0;
};

/// Throws `BadInput` if `options.every` makes too many frames of so many generations.
void check_frame_count(std::uint64_t generations, const FilmOptions& options);

/// With `options.every`, the shots are at its multiples up to `steps`. Otherwise they are spread
/// evenly from 0 to `steps`. The last is held. Throws `BadInput`.
[[nodiscard]] std::vector<Shot> schedule_shots(std::uint64_t steps, const FilmOptions& options,
                                               FilmFormat format, UsualTiming usual);

}  // namespace golad
