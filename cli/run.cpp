#include <fmt/core.h>

#include <limits>

#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/json.h"
#include "cli/terminal.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/atomic_file.h"
#include "core/formats/save.h"
#include "core/timeline/clip.h"

namespace golad::cli {
namespace {

struct RunCommand {
  BoardSource source;
  BackendOptions backend;
  std::uint64_t generations = 100;
  std::optional<std::string> output;
  std::optional<std::string> golly_rule_folder;
  std::optional<std::uint64_t> gif_skip;
  std::optional<std::uint64_t> gif_every;
  std::optional<int> gif_rate;
  bool json = false;
};

void describe(Options& options, RunCommand& command) {
  options.set_help("Step a board and report how it came out",
                   "Examples:\n"
                   "  golad run --pattern acorn --size 4096x4096 --generations 5206\n"
                   "  golad run --random --size 512x512 --generations 1000 --output soup.png");
  options.add_count("-n,--generations", "How many to step (100)", command.generations, 0,
                    kMostGenerations);
  options.add_text(
      "-o,--output", "FILE",
      "Save the board (.rle, .rle.gz, .cells or .png)\nor an animation of the run (.gif)",
      command.output);
  options.add_text("--golly-rule", "FOLDER",
                   "Write there the .rule file that lets Golly step\nthis board's colors",
                   command.golly_rule_folder);
  add_backend_options(options, command.backend);
  add_json(options, command.json);
  options.begin_group("Animation (for --output FILE.gif)");
  options.add_count("--gif-skip", "Generations before the first frame (0)", command.gif_skip, 0,
                    kMostGenerations);
  options.add_count("--gif-every", "Generations from frame to frame (1)", command.gif_every, 1,
                    kMostGenerations);
  options.add_count("--gif-rate", "Frames a second (20)", command.gif_rate, 1,
                    Clip::kMostFramesPerSecond);
  add_board_options(options, command.source);
}

constexpr Size kDefaultSoup{1024, 1024};
constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

/// Finds the first generation in which a pattern meant for the infinite plane touches the edge.
class EdgeWatch {
 public:
  explicit EdgeWatch(const World& world)
      : size_(world.board.size()),
        watching_(world.stands_for_plane),
        fills_plane_(world.automaton.rule.is_born(0)) {}

  /// How many more generations may pass before it must look again.
  std::uint64_t look(Stepper& stepper, std::uint64_t generation) {
    if (!watching_) return kUnlimited;
    if (generation < safe_until_) return safe_until_ - generation;
    const std::int64_t clear = clearance(stepper, size_, kFarEnough);
    if (clear == 0) {
      touched_ = generation;
      watching_ = false;
      return kUnlimited;
    }
    safe_until_ = generation + (fills_plane_ ? 1 : clear);
    return safe_until_ - generation;
  }

  void warn() const {
    if (!touched_) return;
    tell(fmt::format(
        "warning: live cells reached the edge of the {} board in generation {}, so the result may "
        "differ from the infinite plane; give a larger --size",
        to_string(size_), with_commas(*touched_)));
  }

 private:
  static constexpr std::int64_t kFarEnough = 128;

  Size size_;
  bool watching_;
  bool fills_plane_;
  std::uint64_t safe_until_ = 0;
  std::optional<std::uint64_t> touched_;
};

void save_golly_rule(const std::filesystem::path& folder, const World& world) {
  const int colors = world.board.colors();
  if (colors == 1) return tell("Golly needs no rule file for a board of one color");
  const auto path = folder / (golly_rule_name(world.automaton.rule, colors) + ".rule");
  write_file(path, [&](const Sink& sink) { write_golly_rule(world.automaton.rule, colors, sink); });
  tell("wrote " + path.string());
}

Report step(World& world, const RunCommand& command) {
  EdgeWatch edge(world);
  const Engine engine = start_engine(command.backend, std::move(world.board), world.automaton);
  for (const std::string& warning : engine.warnings) tell("warning: " + warning);
  Stepper& stepper = *engine.stepper;
  RunResult run;
  {
    ProgressBar bar("stepping");
    run = run_in_slices(stepper, command.generations, [&](std::uint64_t done) {
      bar.show(static_cast<double>(done) / static_cast<double>(command.generations));
      return interrupted() ? 0 : edge.look(stepper, world.generation + done);
    });
  }
  world.generation += run.generations;
  edge.look(stepper, world.generation);
  edge.warn();
  world.board = stepper.unload();
  return {world, engine.backend, stepper.device(), run};
}

void save_gif(const World& start, const RunCommand& command) {
  Clip clip;
  clip.first = start.generation + command.gif_skip.value_or(0);
  clip.last = start.generation + command.generations;
  clip.every = command.gif_every.value_or(clip.every);
  clip.frames_per_second = command.gif_rate.value_or(clip.frames_per_second);
  if (!start.stands_for_plane) clip.region = start.board.bounds();
  check_clip(clip, start.generation);
  Timeline timeline(start, [&](Board&& board, Automaton automaton) {
    return start_engine(command.backend, std::move(board), automaton).stepper;
  });
  ProgressBar bar("animating");
  write_file(*command.output,
             [&](const Sink& sink) { write_gif(timeline, clip, sink, std::ref(bar)); });
}

void execute(const RunCommand& command) {
  if (!command.source.has_pattern() && !command.source.random) {
    throw BadInput("nothing to run: give a pattern file, --pattern NAME or --random");
  }
  const bool animates = command.output && lowercase(*command.output).ends_with(".gif");
  if (!animates && (command.gif_skip || command.gif_every || command.gif_rate)) {
    throw BadInput("the --gif options need --output FILE.gif");
  }
  if (command.output) animates ? check_writable(*command.output) : check_save_path(*command.output);
  World world = command.source.open(kDefaultSoup);
  if (command.golly_rule_folder) save_golly_rule(*command.golly_rule_folder, world);
  if (animates) save_gif(world, command);

  const Report report = step(world, command);
  const bool finished = report.run.generations == command.generations;
  const bool saves_board = command.output && !animates;
  if (finished && saves_board) {
    ProgressBar bar("writing");
    save_world(*command.output, world, std::ref(bar));
  }
  command.json ? print_json(report) : print_table(report);
  if (!finished) {
    throw Interrupted(fmt::format("interrupted in generation {}{}", with_commas(world.generation),
                                  saves_board ? "; " + *command.output + " was not written" : ""));
  }
}

}  // namespace

Job run_command(Options& options) { return job_of<RunCommand>(options); }

}  // namespace golad::cli
