#include "commands/run/command.h"
#include "commands/failed_saves.h"
#include "commands/film.h"
#include "commands/options/common_options.h"
#include "core/base/error.h"
#include "core/formats/save.h"
#include "core/platform/atomic_file.h"
#include "core/universe/universe.h"

namespace golad::commands {
namespace {

constexpr std::uint64_t kMostCheckpointSeconds = 1'000'000;

/// The cells alone, with no caption and no grid.
FilmOptions plain_film_of(const RunRequest& request) {
  return {.grid = false,
          .caption = false,
          .every = request.gif_every.value_or(1),
          .frames_per_second = request.gif_rate};
}

void save_animation(const OpenedPattern& start, const RunRequest& request, const FrontEnd& front) {
  film_run(*request.output, Universe(start, engines_of(reporting_to(front, request.backend))),
           start.stated_bounds(), {request.gif_skip, request.generations}, plain_film_of(request),
           front);
}

}  // namespace

void describe(OptionTable& options, RunRequest& request) {
  options.add_count("n,generations", "How many to step (100)", request.generations, 0,
                    kMostGenerations);
  options.add_text("o,output", "FILE or -",
                   "Save the board (.rle, .mc, .cells or .png)\nor an animation of the run "
                   "(.gif, .mp4 or .webm);\n- prints the board in place of the report",
                   request.output);
  options.add_text("golly-rule", "FOLDER",
                   "Write there the .rule file that lets Golly step\nthis board's colors",
                   request.golly_rule_folder);
  add_backend_options(options, request.backend);
  add_memory(options, request.backend);
  options.begin_group("Long runs");
  options.add_text("checkpoint", "FILE",
                   "Keep the board here now and then; the same\ncommand then goes on from it",
                   request.checkpoint);
  options.add_count("checkpoint-every", "Seconds between two of them (300)",
                    request.checkpoint_seconds, 0, kMostCheckpointSeconds);
  options.begin_group("Animation (golad film has more options)");
  options.add_count("gif-skip", "Generations before the first frame (0)", request.gif_skip, 0,
                    kMostGenerations);
  options.add_count("gif-every", "Generations from frame to frame (1)", request.gif_every, 1,
                    kMostGenerations);
  options.add_count("gif-rate", "Frames a second (20)", request.gif_rate, 1,
                    FilmOptions::kMostGifFramesPerSecond);
  add_board_options(options, request.source, Opens::Patterns);
}

void check_run(const RunRequest& request) {
  if (!request.source.has_pattern() && !request.source.random) {
    throw BadInput("nothing to run: give a pattern file, option `pattern=NAME` or option `random`");
  }
  if (!request.animates() && (request.gif_skip || request.gif_every || request.gif_rate)) {
    throw BadInput("option `gif-skip` and its like need option `output=FILE.gif`");
  }
  if (request.animates() && request.distributed)
    throw BadInput("a distributed run cannot make an animation");
  if (request.checkpoint_seconds && !request.checkpoint)
    throw BadInput("option `checkpoint-every` needs option `checkpoint=FILE`");
  if (request.source.file == kPipe && request.distributed)
    throw BadInput("every rank reads the pattern, so it must be a file");
  if (request.animates()) check_film(plain_film_of(request), *request.output);
  if (request.saves_board() && !request.pipes_board()) check_save_path(*request.output);
  if (!request.checkpoint) return;
  check_writable(*request.checkpoint);
  if (has_ending(*request.checkpoint, ".gz"))
    throw BadInput("a checkpoint is compressed already; leave out the .gz");
  if (request.output && std::filesystem::weakly_canonical(*request.output) ==
                            std::filesystem::weakly_canonical(*request.checkpoint)) {
    throw BadInput("option `output` and option `checkpoint` name the same file");
  }
}

void save_golly_rule(const std::filesystem::path& folder, const Pattern& start,
                     const FrontEnd& front) {
  const int colors = start.colors();
  if (start.automaton().rule.takes_b0_literally)
    throw BadInput("Golly cannot take B0 literally, as this board does");
  const RuleTable* table = start.automaton().rule.table;
  if (colors == 1 && (table == nullptr || table->source.empty()))
    return front.tell("Golly needs no rule file for a board of one color");
  const auto path =
      folder /
      std::filesystem::path(golly_rule_name(start.automaton().rule, colors) + ".rule").filename();
  write_file(path,
             [&](const Sink& sink) { write_golly_rule(start.automaton().rule, colors, sink); });
  front.tell("wrote " + path.string());
}

void execute(const RunRequest& request, const FrontEnd& front, const ShowResult<RunReport>& show) {
  check_run(request);
  OpenedPattern start =
      open_start(request, request.source.for_backend(request.backend.backend), front);
  FailedSaves saves(front);
  if (request.golly_rule_folder) save_golly_rule(*request.golly_rule_folder, start, front);
  if (request.animates()) saves.attempt([&] { save_animation(start, request, front); });
  BackendOptions options = reporting_to(front, request.backend);
  options.generations = request.generations;
  const bool is_sized_by_margin = start.is_sized_by_margin;
  Engines engines = engines_of(options);
  engines.plane.context = front.interruptible();
  Universe universe = [&] {
    const auto loading = front.exit_on_interrupt();
    return Universe(std::move(start), engines);
  }();
  finish_run(request, universe, is_sized_by_margin, front, show);
  saves.finish();
}

}  // namespace golad::commands
