#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "core/board/geometry.h"
#include "core/board/palette.h"

namespace golad {

enum class FilmFormat : std::uint8_t { Gif, Mp4, WebM };

/// "GIF", "MP4" or "WebM".
[[nodiscard]] std::string_view name_of(FilmFormat format);
/// ".gif", ".mp4" or ".webm".
[[nodiscard]] std::string extension_of(FilmFormat format);
/// By the ending of the name.
[[nodiscard]] std::optional<FilmFormat> film_format_of(const std::filesystem::path& path);

/// How a film looks, and how fast it goes. docs/films.md gives the usual values.
struct FilmOptions {
  /// The first board and the last.
  static constexpr int kFewestFrames = 2;
  static constexpr std::uint64_t kMostFrames = 10'000;
  static constexpr int kMostFramesPerSecond = 60;
  static constexpr int kMostGifFramesPerSecond = 50;
  static constexpr int kMostSeconds = 600;
  static constexpr int kMostHeldSeconds = 60;
  static constexpr std::int64_t kShortestSide = 128;
  static constexpr Size kLargest{3840, 2160};

  /// Of the whole frame. Without it, the frame fits the cells.
  std::optional<Size> pixels{};
  /// Drawn only where cells are large enough.
  bool grid = true;
  bool caption = true;
  Palette palette = kStandardPalette;

  /// Generations from one frame to the next. If this is set, `seconds` must not be.
  std::optional<std::uint64_t> every{};
  /// The whole length, with the time for which the last picture is held.
  std::optional<double> seconds{};
  std::optional<double> held_seconds{};
  std::optional<int> frames_per_second{};

  [[nodiscard]] int rate_for(FilmFormat format) const {
    return frames_per_second.value_or(format == FilmFormat::Gif ? 20 : 30);
  }
};

/// Throws `BadInput` if the options are past a limit, or do not go together.
void check_film(const FilmOptions& options, FilmFormat format);
/// The same for the format that `path` names, which it gives. It also throws `Failure` if there is
/// no encoder for that, or the file cannot be written.
FilmFormat check_film(const FilmOptions& options, const std::filesystem::path& path);

/// What has been saved.
struct FilmReport {
  FilmFormat format = FilmFormat::Gif;
  Size pixels;
  /// A GIF has one frame for a picture, however long that stays.
  int frames = 0;
  int frames_per_second = 0;
  double seconds = 0;
  std::uint64_t bytes = 0;
};

}  // namespace golad
