#include "core/film/run_film.h"

#include <fmt/core.h>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/film/recorder.h"
#include "core/io/text.h"

namespace golad {
namespace {

constexpr std::int64_t kClipMargin = 2;

Rect reach_of_life(Timeline& timeline, Generation first, std::span<const Shot> shots,
                   const WorkContext& context) {
  const Rect whole = timeline.board().bounds();
  const Rect when_all_dead = timeline.board().extent(kClipMargin);
  Rect reach;
  for (std::size_t shot = 0; shot < shots.size(); ++shot) {
    const double done = ratio(shot, shots.size());
    context.report(done);
    timeline.go_to(first + shots[shot].step, context.part(done, done));
    const Universe& board = timeline.board();
    const Point shift = whole.center() - board.bounds().center();
    if (reach.contains(board.bounds().moved(shift))) continue;
    const Rect live = board.live_bounds();
    if (!live.empty())
      reach = hull(reach, intersection(live.grown(kClipMargin), board.bounds()).moved(shift));
  }
  return reach.empty() ? when_all_dead : reach;
}

/// The board may have been smaller than the region at some time.
Picture draw_cells(const Universe& board, Rect region, std::int64_t block, const Palette& palette) {
  if (board.bounds().contains(region)) return board.cells().draw(region, block, palette);
  const Rect common = intersection(region, board.bounds());
  Tree cells(board.kinds());
  if (!common.empty()) cells = cells.like(board.read(common), common.corner());
  return cells.draw(region, block, palette);
}

}  // namespace

void check_clip(const Clip& clip, Generation earliest, const FilmOptions& options) {
  if (clip.first < earliest)
    throw BadInput(fmt::format("the board starts in generation {}", with_commas(earliest)));
  if (clip.last < clip.first) throw BadInput("the film would end before it starts");
  check_frame_count(clip.last - clip.first, options);
}

FilmReport save_film(const std::filesystem::path& path, Timeline& timeline, const Clip& clip,
                     const FilmOptions& options, const WorkContext& context) {
  check_clip(clip, timeline.first(), options);
  const FilmFormat format = check_film(options, path);
  const std::vector shots = schedule_shots(clip.last - clip.first, options, format, {});
  // A board is resized about its center, and the region goes with that.
  const Point center = timeline.board().bounds().center();
  // All frames are of one size, even if the neighborhood or the colors are changed on the way.
  FilmSubject subject{{}, timeline.board().automaton(), timeline.board().colors() > 1};
  const double survey = clip.region ? 0 : 0.2;
  const Rect region = clip.region
                          ? *clip.region
                          : reach_of_life(timeline, clip.first, shots, context.part(0, survey));
  subject.cells = region.size();

  const auto draw = [&](std::uint64_t step, std::int64_t block, const WorkContext& waiting) {
    timeline.go_to(clip.first + step, waiting);
    const Universe& board = timeline.board();
    const Rect here = region.moved(board.bounds().center() - center);
    FilmScene scene{draw_cells(board, here, block, options.palette), board.kinds()};
    if (options.caption)
      scene.caption = Caption{board.generation(), board.population(), board.colors()};
    return scene;
  };
  return record_film(path, format, subject, shots, draw, options, context.part(survey, 1));
}

}  // namespace golad
