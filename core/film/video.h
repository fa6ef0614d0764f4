#pragma once

#include <algorithm>
#include <memory>

#include "core/base/sink.h"
#include "core/film/options.h"
#include "core/picture/picture.h"
#include "core/platform/work_context.h"

namespace golad {

// A desktop's encoder is in desktop/ffmpeg.cpp, and a page's in web/platform/video.cpp.

struct VideoSettings {
  FilmFormat format = FilmFormat::Mp4;
  /// Both sides are even.
  Size pixels;
  int frames_per_second = 0;

  /// Cells that boil would take any number of bits, so they get no more than this.
  [[nodiscard]] int most_bits_per_second() const {
    constexpr double kBitsPerPixel = 0.25;
    constexpr double kFewestBits = 1e6;
    return static_cast<int>(
        std::max(kFewestBits, kBitsPerPixel * pixels.cells() * frames_per_second));
  }
  /// A player can jump only to a key frame.
  [[nodiscard]] int frames_between_keys() const { return 4 * frames_per_second; }
};

/// Each call throws `Failure`, and reports to its context while it waits. An encoder that goes
/// before it has finished leaves nothing behind.
class VideoEncoder {
 public:
  VideoEncoder& operator=(VideoEncoder&&) = delete;
  virtual ~VideoEncoder() = default;

  virtual void add(const Picture& frame, const WorkContext& context) = 0;
  /// Sends the whole file to `sink`.
  virtual void finish(const Sink& sink, const WorkContext& context) = 0;
};

[[nodiscard]] bool has_video_encoder(FilmFormat format);
/// The encoder may keep a hidden file beside `destination`, which it does not touch.
[[nodiscard]] std::unique_ptr<VideoEncoder> open_video_encoder(
    const VideoSettings& settings, const std::filesystem::path& destination);

}  // namespace golad
