#include "core/film/video.h"

#include <fmt/core.h>
#include <fstream>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/child_process.h"
#include "core/platform/held_file.h"

namespace golad {
namespace {

constexpr std::string_view kFfmpeg = "ffmpeg";

std::vector<std::string> ffmpeg_arguments(const VideoSettings& video,
                                          const std::filesystem::path& file) {
  // Without -xerror, ffmpeg reports success for a file whose end did not fit on the disk. Players
  // guess the colors of a video that does not name them.
  const std::string common = fmt::format(
      "-nostdin -loglevel error -xerror -y "
      "-f rawvideo -pixel_format rgb0 -video_size {} -framerate {} -i pipe:0 "
      "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p "
      "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 -g {} ",
      to_string(video.pixels), video.frames_per_second, video.frames_between_keys());
  const int bits = video.most_bits_per_second();
  const std::string words =
      common + (video.format == FilmFormat::Mp4
                    ? fmt::format("-c:v libx264 -preset veryfast -crf 21 -maxrate {0} -bufsize {0} "
                                  "-movflags +faststart -f mp4",
                                  bits)
                    : fmt::format("-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 "
                                  "-crf 30 -b:v {} -f webm",
                                  bits));
  std::vector<std::string> arguments;
  for (const std::string_view word : split(words)) arguments.emplace_back(word);
  // With this in front, no folder's name can be taken for an option or a protocol.
  arguments.push_back("file:" + file.string());
  return arguments;
}

/// ffmpeg goes back to the start of its file when it has finished, so it gets a draft of its own.
class FfmpegEncoder final : public VideoEncoder {
 public:
  FfmpegEncoder(const VideoSettings& settings, std::filesystem::path destination)
      : destination_(std::move(destination)),
        draft_(HeldFile::draft_in(absolute(destination_).parent_path())),
        ffmpeg_(find_program(kFfmpeg).value_or(kFfmpeg),
                ffmpeg_arguments(settings, draft_.path())) {}

  void add(const Picture& frame, const WorkContext& context) override {
    const std::string_view bytes(reinterpret_cast<const char*>(frame.pixels.data()),
                                 frame.pixels.size() * sizeof(Color));
    if (!ffmpeg_.write(bytes, context))
      fail(ffmpeg_.finish(context).errors, "it ended before the last frame");
  }

  void finish(const Sink& sink, const WorkContext& context) override {
    const ChildProcess::Ending ending = ffmpeg_.finish(context);
    if (!ending.succeeded) fail(ending.errors, "it gave no reason");
    std::ifstream draft(draft_.path(), std::ios::binary);
    std::string bytes(1 << 16, '\0');
    std::streamsize total = 0;
    while (draft.read(bytes.data(), std::ssize(bytes)).gcount() > 0) {
      sink({bytes.data(), static_cast<std::size_t>(draft.gcount())});
      total += draft.gcount();
      context.check();
    }
    if (total == 0 || draft.bad()) fail(ending.errors, "it left no file that can be read");
  }

 private:
  /// The first line of ffmpeg's errors has the cause, and the others what followed from that.
  [[noreturn]] void fail(std::string_view errors, std::string_view otherwise) const {
    constexpr std::size_t kLongestCause = 300;
    const std::vector lines = split(errors, "\r\n");
    throw Failure(
        fmt::format("ffmpeg failed to make {}: {}", destination_.string(),
                    printable(lines.empty() ? otherwise : lines.front().substr(0, kLongestCause))));
  }

  std::filesystem::path destination_;
  // ffmpeg goes first, or it could make the draft again.
  HeldFile draft_;
  ChildProcess ffmpeg_;
};

}  // namespace

bool has_video_encoder(FilmFormat /*format*/) { return find_program(kFfmpeg).has_value(); }

std::unique_ptr<VideoEncoder> open_video_encoder(const VideoSettings& settings,
                                                 const std::filesystem::path& destination) {
  return std::make_unique<FfmpegEncoder>(settings, destination);
}

}  // namespace golad
