#include "core/film/recorder.h"

#include "core/base/arithmetic.h"
#include "core/film/video.h"
#include "core/formats/gif.h"
#include "core/platform/atomic_file.h"

namespace golad {

FilmReport record_film(const std::filesystem::path& path, FilmFormat format,
                       const FilmSubject& subject, std::span<const Shot> shots,
                       const DrawScene& draw, const FilmOptions& options,
                       const WorkContext& context) {
  const FrameLayout layout(subject, options, format);
  FilmReport report{format, layout.size(), 0, options.rate_for(format)};
  int ticks = 0;
  for (const Shot& shot : shots) ticks += shot.frames;
  report.seconds = ratio(ticks, report.frames_per_second);
  report.frames = format == FilmFormat::Gif ? static_cast<int>(shots.size()) : ticks;

  int frames_done = 0;
  const auto at_this_frame = [&] {
    const double done = ratio(frames_done, report.frames);
    context.report(done);
    return context.part(done, done);
  };
  const auto write_gif = [&](const Sink& sink) {
    GifWriter gif(sink, report.frames_per_second);
    for (const Shot& shot : shots) {
      FilmScene scene = draw(shot.step, layout.block(), at_this_frame());
      const std::vector colors = layout.main_colors(scene.kinds);
      gif.add(layout.draw(std::move(scene)), shot.frames, colors);
      ++frames_done;
    }
    gif.finish();
  };
  const auto write_video = [&](const Sink& sink) {
    const auto video = open_video_encoder({format, layout.size(), report.frames_per_second}, path);
    for (const Shot& shot : shots) {
      const Picture frame = layout.draw(draw(shot.step, layout.block(), at_this_frame()));
      for (int left = shot.frames; left > 0; --left, ++frames_done)
        video->add(frame, at_this_frame());
    }
    video->finish(sink, at_this_frame());
  };

  write_file(path, [&](const Sink& file) {
    const Sink counting = [&](std::string_view bytes) {
      file(bytes);
      report.bytes += bytes.size();
    };
    format == FilmFormat::Gif ? write_gif(counting) : write_video(counting);
    context.check();
  });
  return report;
}

}  // namespace golad
