#include "core/film/schedule.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad {
namespace {

constexpr double kUsualFilmSeconds = 20;

std::vector<Shot> spread_shots(std::uint64_t steps, int frames) {
  const auto count = static_cast<std::uint64_t>(frames);
  std::vector<Shot> shots;
  for (std::uint64_t frame = 0; frame < count; ++frame) {
    // The division is in two parts, since the product could overflow.
    const std::uint64_t step =
        steps < count ? frame * (steps + 1) / count
                      : steps / (count - 1) * frame + steps % (count - 1) * frame / (count - 1);
    if (shots.empty() || shots.back().step != step) shots.push_back({step, 0});
    ++shots.back().frames;
  }
  return shots;
}

}  // namespace

void check_frame_count(std::uint64_t generations, const FilmOptions& options) {
  if (!options.every || generations / *options.every < FilmOptions::kMostFrames) return;
  throw BadInput(fmt::format("{} frames are too many for a film (at most {}); take one every {}",
                             with_commas(generations / *options.every + 1),
                             with_commas(FilmOptions::kMostFrames),
                             counted(generations / FilmOptions::kMostFrames + 1, "generation")));
}

std::vector<Shot> schedule_shots(std::uint64_t steps, const FilmOptions& options, FilmFormat format,
                                 UsualTiming usual) {
  check_frame_count(steps, options);
  const int rate = options.rate_for(format);
  const auto frames_in = [&](double seconds) {
    return static_cast<int>(std::lround(seconds * rate));
  };
  int held = frames_in(options.held_seconds.value_or(
      std::min(usual.held_seconds, options.seconds.value_or(kUsualFilmSeconds) / 4)));
  if (options.seconds)
    held = std::min(held, std::max(0, frames_in(*options.seconds) - FilmOptions::kFewestFrames));

  std::vector<Shot> shots;
  if (options.every) {
    for (std::uint64_t frame = 0; frame <= steps / *options.every; ++frame)
      shots.push_back({frame * *options.every});
  } else {
    int moving = options.seconds ? frames_in(*options.seconds) - held
                                 : frames_in(kUsualFilmSeconds - usual.held_seconds);
    const int slowest = std::max(1, frames_in(usual.longest_step_seconds));
    if (!options.seconds && steps < static_cast<std::uint64_t>(moving / slowest))
      moving = static_cast<int>(steps + 1) * slowest;
    // The first board and the last are always shown.
    shots = spread_shots(steps, std::max(moving, steps == 0 ? 1 : FilmOptions::kFewestFrames));
  }
  shots.back().frames += held;
  return shots;
}

}  // namespace golad
