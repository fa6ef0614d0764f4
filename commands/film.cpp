#include "commands/film.h"

#include <fmt/core.h>

#include "commands/options/common_options.h"
#include "commands/run/command.h"
#include "core/base/error.h"
#include "core/film/game_film.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad::commands {
namespace {

constexpr std::uint64_t kUsualFilmedGenerations = 300;
constexpr const char* kFilmingStage = "filming";

void add_film_seconds(OptionTable& options, const std::string& name, const std::string& help,
                      std::optional<double>& target, double least, double most) {
  options.add_value(name, "S", help, target, [=](const std::string& text) {
    const std::optional seconds = parse_real(text);
    if (!seconds || !(*seconds >= least && *seconds <= most))
      fail_expecting(fmt::format("seconds from {} to {}", least, most), text);
    return *seconds;
  });
}

}  // namespace

void describe(OptionTable& options, FilmOptions& film) {
  options.begin_group("Film");
  add_film_seconds(options, "seconds", "Its whole length (20, or less if little happens)",
                   film.seconds, 0.1, FilmOptions::kMostSeconds);
  options.add_count("every", "Generations from frame to frame, in place of that", film.every, 1,
                    kMostGenerations);
  options.exclude({"seconds"});
  add_film_seconds(options, "hold", "How long the last picture stays (a game's 3)",
                   film.held_seconds, 0, FilmOptions::kMostHeldSeconds);
  options.add_count("rate", "Frames a second (30, and a GIF's 20)", film.frames_per_second, 1,
                    FilmOptions::kMostFramesPerSecond);
  options.add_value("pixels", "WxH", "Its size, up to 3840x2160 (what suits the board)",
                    film.pixels, parse_size);
  options.add_value("grid", "on|off", "Lines between cells of 6 pixels or more (on)", film.grid,
                    parse_switch);
  options.add_value("caption", "on|off", "The generation, the turn and the score (on)",
                    film.caption, parse_switch);
  options.add_value("color-blind", "on|off", "Colors that are easier to tell apart (off)",
                    film.palette, [](const std::string& text) {
                      return parse_switch(text) ? kColorBlindPalette : kStandardPalette;
                    });
}

void describe(OptionTable& options, FilmedGenerations& generations) {
  options.add_count("n,generations", "How many a pattern is stepped (300)", generations.all, 0,
                    kMostGenerations);
  options.add_count("skip", "How many of those pass before the first frame (0)",
                    generations.skipped, 0, kMostGenerations);
}

void describe(OptionTable& options, FilmRequest& request) {
  options.add_text("o,output", "FILE", "The film: .gif, or with ffmpeg .mp4 or .webm",
                   request.output);
  describe(options, request.generations);
  add_backend_options(options, request.backend);
  add_memory(options, request.backend);
  describe(options, request.film);
  add_board_options(options, request.source, Opens::PatternsAndGames);
}

FilmReport execute(const FilmRequest& request, const FrontEnd& front) {
  if (!request.source.has_pattern() && !request.source.random) {
    throw BadInput(
        "nothing to film: give a game or a pattern file, option `pattern=NAME` or option `random`");
  }
  if (!request.output) throw BadInput("name the film, as with option `output=film.mp4`");
  check_film(request.film, *request.output);

  const BoardSource source = request.source.for_backend(request.backend.backend);
  const BackendOptions backend = reporting_to(front, request.backend);
  std::optional text = source.open_text(front);
  if (text && holds_game(*text)) {
    const bool counts_generations = request.generations.all || request.generations.skipped;
    const Record record = source.read_game(std::move(*text), counts_generations, front);
    return save_film(*request.output, record, loader_of(backend), request.film,
                     front.interruptible_stage(kFilmingStage));
  }
  OpenedPattern start = source.open(std::move(text), kUsualRunSoup, front);
  const std::optional region = start.stated_bounds();
  Engines engines = engines_of(backend);
  engines.plane.context = front.interruptible();
  return film_run(*request.output, Universe(std::move(start), engines), region, request.generations,
                  request.film, front);
}

FilmReport film_run(const std::filesystem::path& path, Universe start, std::optional<Rect> region,
                    FilmedGenerations generations, const FilmOptions& film, const FrontEnd& front) {
  // A film goes back once at most, so it has little use for keyframes.
  constexpr std::size_t kKeyframeBytes = 64 << 20;
  const std::uint64_t skipped = generations.skipped.value_or(0);
  const std::uint64_t all = generations.all.value_or(skipped + kUsualFilmedGenerations);
  const Generation first = start.generation();
  if (first > Timeline::kLastGeneration || all > Timeline::kLastGeneration - first)
    throw BadInput("a film must end by generation 2^62");
  Timeline timeline(std::move(start));
  timeline.set_budget(kKeyframeBytes);
  return save_film(path, timeline, {first + skipped, first + all, region}, film,
                   front.interruptible_stage(kFilmingStage));
}

Document document_of(const FilmReport& report) {
  return object_with({{"format", lowercase(name_of(report.format))},
                      {"width", report.pixels.width},
                      {"height", report.pixels.height},
                      {"frames", report.frames},
                      {"rate", report.frames_per_second},
                      {"seconds", report.seconds},
                      {"bytes", report.bytes}});
}

}  // namespace golad::commands
