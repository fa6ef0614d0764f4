#include "core/film/options.h"

#include <fmt/core.h>
#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/film/video.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/platform/system.h"

namespace golad {
namespace {

void check_pixels(Size pixels, FilmFormat format) {
  const auto [shorter, longer] = std::minmax(pixels.width, pixels.height);
  if (shorter < FilmOptions::kShortestSide || shorter > FilmOptions::kLargest.height ||
      longer > FilmOptions::kLargest.width) {
    throw BadInput(fmt::format("a film has from {0}x{0} to {1} pixels, upright or not, and not {2}",
                               FilmOptions::kShortestSide, to_string(FilmOptions::kLargest),
                               to_string(pixels)));
  }
  if (format != FilmFormat::Gif && (shorter % 2 != 0 || longer % 2 != 0))
    throw BadInput("a video's width and height must be even, and not " + to_string(pixels));
}

}  // namespace

std::string_view name_of(FilmFormat format) {
  constexpr std::array<std::string_view, 3> kNames{"GIF", "MP4", "WebM"};
  return kNames[static_cast<int>(format)];
}

std::string extension_of(FilmFormat format) { return '.' + lowercase(name_of(format)); }

std::optional<FilmFormat> film_format_of(const std::filesystem::path& path) {
  for (const FilmFormat format : {FilmFormat::Gif, FilmFormat::Mp4, FilmFormat::WebM}) {
    if (has_ending(path.filename().string(), extension_of(format))) return format;
  }
  return std::nullopt;
}

void check_film(const FilmOptions& options, FilmFormat format) {
  if (options.pixels) check_pixels(*options.pixels, format);
  const int rate = options.rate_for(format);
  if (format == FilmFormat::Gif && rate > FilmOptions::kMostGifFramesPerSecond) {
    throw BadInput(
        fmt::format("a GIF has at most {} frames a second", FilmOptions::kMostGifFramesPerSecond));
  }
  if (!options.seconds) return;
  if (options.every) throw BadInput("option `seconds` excludes option `every`");
  if (options.held_seconds.value_or(0) >= *options.seconds)
    throw BadInput("option `hold` is a part of option `seconds`, so it must be less");
  constexpr double kRoundingError = 1e-9;
  if ((*options.seconds - options.held_seconds.value_or(0)) * rate + kRoundingError <
      FilmOptions::kFewestFrames) {
    throw BadInput(fmt::format(
        "a film needs at least {} frames; give it more seconds, or more frames a second",
        FilmOptions::kFewestFrames));
  }
  if (*options.seconds * rate > FilmOptions::kMostFrames) {
    throw BadInput(fmt::format("a film has at most {} frames, which is {} seconds at {} a second",
                               with_commas(FilmOptions::kMostFrames),
                               FilmOptions::kMostFrames / rate, rate));
  }
}

FilmFormat check_film(const FilmOptions& options, const std::filesystem::path& path) {
  const std::optional format = film_format_of(path);
  if (!format) throw BadInput(path.string() + ": a film's name must end in .gif, .mp4 or .webm");
  check_film(options, *format);
  if (*format != FilmFormat::Gif && !has_video_encoder(*format)) {
    throw Failure(
        kInBrowser ? fmt::format("this browser has no encoder for {}; save a GIF", name_of(*format))
                   : fmt::format("{} needs the program ffmpeg; install it, or save a GIF",
                                 name_of(*format)));
  }
  check_writable(path);
  return *format;
}

}  // namespace golad
