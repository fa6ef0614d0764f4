#include "cli/commands/commands.h"
#include "cli/commands/run/stepping.h"
#include "cli/options/common_options.h"
#include "cli/options/distributed.h"
#include "cli/output/failed_saves.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/cluster/shared_board.h"
#include "core/formats/save.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/timeline/clip.h"
#include "core/universe/dense/dense_universe.h"

namespace golad::cli {
namespace {

constexpr Size kDefaultSoup{1024, 1024};
constexpr std::uint64_t kMostCheckpointSeconds = 1'000'000;

void save_golly_rule(const std::filesystem::path& folder, const World& world) {
  const int colors = world.colors();
  if (colors == 1) return tell("Golly needs no rule file for a board of one color");
  const auto path = folder / (golly_rule_name(world.automaton.rule, colors) + ".rule");
  write_file(path, [&](const Sink& sink) { write_golly_rule(world.automaton.rule, colors, sink); });
  tell("wrote " + path.string());
}

void save_gif(const World& start, const RunCommand& command) {
  Clip clip;
  const Generation first(start.generation);
  clip.first = first + command.gif_skip.value_or(0);
  clip.last = first + command.generations;
  clip.every = command.gif_every.value_or(clip.every);
  clip.frames_per_second = command.gif_rate.value_or(clip.frames_per_second);
  if (!start.stands_for_plane && !start.plane) clip.region = start.board.bounds();
  check_clip(clip, first);
  Timeline timeline(make_universe(start, engines_of(command.backend)));
  ProgressBar bar("animating");
  write_file(*command.output,
             [&](const Sink& sink) { write_gif(timeline, clip, sink, std::ref(bar)); });
}

void check(const RunCommand& command) {
  if (!command.source.has_pattern() && !command.source.random) {
    throw BadInput("nothing to run: give a pattern file, --pattern NAME or --random");
  }
  if (!command.animates() && (command.gif_skip || command.gif_every || command.gif_rate)) {
    throw BadInput("the --gif options need --output FILE.gif");
  }
  if (command.animates() && command.distributed)
    throw BadInput("a distributed run cannot make a GIF");
  if (command.checkpoint_seconds && !command.checkpoint)
    throw BadInput("--checkpoint-every needs --checkpoint FILE");
  if (command.pipes_board() && command.json)
    throw BadInput("--output - and --json would share standard output; leave out one");
  if (command.source.file == kPipe && command.distributed)
    throw BadInput("every rank reads the pattern, so it must be a file");
  if (command.output && !command.pipes_board())
    command.animates() ? check_writable(*command.output) : check_save_path(*command.output);
  if (!command.checkpoint) return;
  check_writable(*command.checkpoint);
  if (has_ending(*command.checkpoint, ".gz"))
    throw BadInput("a checkpoint is compressed already; leave out the .gz");
  if (command.output && std::filesystem::weakly_canonical(*command.output) ==
                            std::filesystem::weakly_canonical(*command.checkpoint)) {
    throw BadInput("--output and --checkpoint name the same file");
  }
}

void run_alone(const RunCommand& command) {
  check(command);
  const bool needs_plane = command.backend.backend == Backend::HashLife;
  World world = command.source.with_plane(OnPlane::IfTooLarge, needs_plane).open(kDefaultSoup);
  if (world.plane && !needs_plane && !command.source.options.edges)
    tell("the pattern is too large for a board, so it runs on the infinite plane");
  FailedSaves saves;
  if (command.golly_rule_folder) save_golly_rule(*command.golly_rule_folder, world);
  if (command.animates()) saves.attempt([&] { save_gif(world, command); });
  BackendOptions options = command.backend;
  options.generations = command.generations;
  const bool stands_for_plane = world.stands_for_plane;
  Engines engines = engines_of(options);
  engines.plane.wants_stop = interrupted;
  finish_run(command, *make_universe(std::move(world), engines), stands_for_plane);
  saves.finish();
}

void run_distributed(const RunCommand& command) {
  World world;
  Size size;
  int colors = 1;
  std::shared_ptr<cluster::SharedBoard> board;
  const auto prepare = [&](cluster::Ranks& ranks) {
    if (ranks.leads()) check(command);
    if (command.source.options.edges == Edges::None || command.backend.backend == Backend::HashLife)
      throw BadInput("a distributed run needs a board with edges");
    BoardSource source = command.source;
    source.shows_progress = ranks.leads();
    source.options.choose_rows = [&](Size whole) {
      size = whole;
      const Rect rows = cluster::rows_of_rank(size, ranks.rank(), ranks.count());
      return rows.empty() ? Rect{0, 0, size.width, 1} : rows;
    };
    world = source.open(kDefaultSoup);
    colors = world.board.colors();
    if (ranks.leads() && command.golly_rule_folder)
      save_golly_rule(*command.golly_rule_folder, world);
    BackendOptions options = command.backend;
    options.threads = threads_of_rank(ranks, options.threads);
    options.device.turn = ranks.local_rank();
    options.generations = command.generations;
    if (!ranks.leads()) options.note = BackendOptions().note;
    board = std::make_shared<cluster::SharedBoard>(
        ranks, size, Kinds{colors, world.automaton.rule.states},
        cluster::Band(ranks, size, std::move(world.board), world.automaton, loader_of(options)));
  };
  run_on_ranks(prepare, [&](cluster::Ranks& ranks) {
    if (!ranks.leads()) return board->serve();
    try {
      DenseUniverse universe(board, {size, colors, world.automaton}, Generation(world.generation),
                             world.notes);
      finish_run(command, universe, world.stands_for_plane);
    } catch (const Interrupted&) {
      board->dismiss();
      throw;
    }
    board->dismiss();
  });
}

}  // namespace

void describe(Options& options, RunCommand& command) {
  options.set_help(
      "Step a board and report how it came out",
      "Examples:\n"
      "  golad run --pattern acorn --size 4096x4096 --generations 5206\n"
      "  golad run --pattern glider-gun --edges none --generations 1000000000 --output later.mc\n"
      "  golad run --random --size 512x512 --generations 1000 --output soup.png");
  options.add_count("-n,--generations", "How many to step (100)", command.generations, 0,
                    kMostGenerations);
  options.add_text("-o,--output", "FILE or -",
                   "Save the board (.rle, .mc, .cells or .png)\nor an animation of the run "
                   "(.gif);\n- prints the board in place of the report",
                   command.output);
  options.add_text("--golly-rule", "FOLDER",
                   "Write there the .rule file that lets Golly step\nthis board's colors",
                   command.golly_rule_folder);
  add_backend_options(options, command.backend);
  add_memory(options, command.backend);
  add_json(options, command.json);
  options.begin_group("Long runs");
  add_distributed(options, "share the board among the ranks", command.distributed);
  options.add_text("--checkpoint", "FILE",
                   "Keep the board here now and then; the same\ncommand then goes on from it",
                   command.checkpoint);
  options.add_count("--checkpoint-every", "Seconds between two of them (300)",
                    command.checkpoint_seconds, 0, kMostCheckpointSeconds);
  options.begin_group("Animation (for --output FILE.gif)");
  options.add_count("--gif-skip", "Generations before the first frame (0)", command.gif_skip, 0,
                    kMostGenerations);
  options.add_count("--gif-every", "Generations from frame to frame (1)", command.gif_every, 1,
                    kMostGenerations);
  options.add_count("--gif-rate", "Frames a second (20)", command.gif_rate, 1,
                    Clip::kMostFramesPerSecond);
  add_board_options(options, command.source, Opens::Patterns);
}

void execute(const RunCommand& command) {
  command.distributed ? run_distributed(command) : run_alone(command);
}

Job run_command(Options& options) { return job_of<RunCommand>(options); }

}  // namespace golad::cli
