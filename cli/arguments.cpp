// The only file that includes CLI11, which is slow to compile.

#include "cli/arguments.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <limits>

#include "cli/commands.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/library.h"
#include "core/formats/values.h"
#include "core/game/setting_text.h"

namespace golad::cli {
namespace {

constexpr std::uint64_t kMostGenerations = std::uint64_t{1} << 62;
constexpr std::uint64_t kMostThreads = 1024;

using Job = std::function<void()>;

/// An option whose text goes to `take`. Complaints from there name the option.
CLI::Option* add(CLI::App& app, const std::string& name, const std::string& value_name,
                 const std::string& help, const std::function<void(const std::string&)>& take) {
  const auto checked = [=](const std::string& text) {
    at_place(name.substr(name.find(',') + 1), [&] { take(text); });
  };
  return app.add_option_function<std::string>(name, checked, help)->type_name(value_name);
}

CLI::Option* add_text(CLI::App& app, const std::string& name, const std::string& value_name,
                      const std::string& help, std::optional<std::string>& target) {
  return add(app, name, value_name, help, [&target](const std::string& text) { target = text; });
}

template <class Target>
CLI::Option* add_count(CLI::App& app, const std::string& name, const std::string& help,
                       Target& target, std::uint64_t least, std::uint64_t most) {
  return add(app, name, "N", help,
             [=, &target](const std::string& text) { target = parse_count(text, least, most); });
}

template <class Seed>
void add_seed(CLI::App& app, const std::string& help, Seed& seed) {
  add_count(app, "--seed", help, seed, 0, std::numeric_limits<std::uint64_t>::max());
}

void add_board_options(CLI::App& app, BoardSource& source) {
  CLI::Option* file =
      add_text(app, "FILE", "", "RLE, .cells, Life 1.05 or 1.06, or macrocell", source.file);
  app.option_defaults()->group("Board (these override the file)");
  std::string ids;
  for (const BuiltInPattern& pattern : built_in_patterns()) {
    ids += (ids.empty() ? "" : ids.size() - ids.rfind('\n') > 36 ? ",\n" : ", ") + pattern.id;
  }
  CLI::Option* built_in =
      add_text(app, "--pattern", "NAME", "A built-in pattern:\n" + ids, source.built_in)
          ->excludes(file);
  app.add_flag("--random", source.random, "A random board")->excludes(file, built_in);
  BoardOptions& options = source.options;
  add(app, "--size", "WxH", "Width and height in cells",
      [&](const std::string& text) { options.size = parse_size(text); });
  add(app, "--rule", "RULE", "B3/S23 (default), 23/36, HighLife, QuadLife, ...",
      [&](const std::string& text) { options.rule = parse_rule(text); });
  add(app, "--edges", "dead|wrap", "Dead beyond the edge (default), or a torus",
      [&](const std::string& text) { options.edges = parse_edges(text); });
  add_count(app, "--colors", "1 to 4 (a random board has 2)", options.colors, 1, kMaxColors);
  add(app, "--density", "D", "Share of live cells on a random board (0.5)",
      [&](const std::string& text) { source.density = parse_density(text); });
  add_seed(app, "Which random board (1)", source.seed);
  app.option_defaults()->group("Options");
}

Backend parse_backend(std::string_view text) {
  return static_cast<Backend>(parse_choice(text, kBackendNames));
}

void add_threads(CLI::App& app, int& threads) {
  add_count(app, "--threads", "Threads of the cpu backend (one a core)", threads, 1, kMostThreads);
}

void add_backend_options(CLI::App& app, BackendOptions& options) {
  add(app, "--backend", "NAME", "auto (default), reference, cpu, gl or cuda",
      [&](const std::string& text) { options.backend = parse_backend(text); });
  add_threads(app, options.threads);
}

/// For the commands that compare backends. "auto" there means all.
void add_backend_list(CLI::App& app, std::vector<Backend>& backends) {
  add(app, "--backend", "NAMES", "Only these, such as cpu,cuda (all that are available)",
      [&](const std::string& text) {
        for (const std::string_view name : split(text, ", "))
          backends.push_back(parse_backend(name));
        std::erase(backends, Backend::Auto);
      });
}

CLI::Option* add_json(CLI::App& app, bool& json) {
  return app.add_flag("--json", json, "Print the result as JSON");
}

void describe(CLI::App& app, RunCommand& command) {
  app.description("Step a board and report how it came out");
  app.footer(
      "Examples:\n"
      "  golad run --pattern acorn --size 4096x4096 --generations 5206\n"
      "  golad run --random --size 512x512 --generations 1000 --output soup.png");
  add_count(app, "-n,--generations", "How many to step (100)", command.generations, 0,
            kMostGenerations);
  add_text(app, "-o,--output", "FILE", "Save the board: .rle, .rle.gz, .cells or .png",
           command.output);
  add_text(app, "--golly-rule", "FOLDER",
           "Write there the .rule file that lets Golly step\nthis board's colors",
           command.golly_rule_folder);
  add_backend_options(app, command.backend);
  add_json(app, command.json);
  add_board_options(app, command.source);
}

void describe(CLI::App& app, BenchCommand& command) {
  app.description("Step one board on each backend and compare speed and checksum");
  app.footer(
      "Examples:\n"
      "  golad bench\n"
      "  golad bench --size 8192x8192 --generations 256 --sweep --csv");
  add_count(app, "-n,--generations", "How many to step (64, or 512 with a GPU)",
            command.generations, 1, kMostGenerations);
  app.add_flag("--sweep", command.sweep, "Also try every smaller size from 64x64 up, doubling");
  add_backend_list(app, command.backends);
  add_threads(app, command.threads);
  CLI::Option* json = add_json(app, command.json);
  app.add_flag("--csv", command.csv, "Print the result as CSV")->excludes(json);
  add_board_options(app, command.source);
}

void describe(CLI::App& app, VerifyCommand& command) {
  app.description("Check every backend against the reference stepper");
  app.footer("Example:\n  golad verify --backend gl --seed 7 --trials 100");
  constexpr std::uint64_t kMostTrials = 1'000'000'000;
  CLI::Option* trials = add_count(app, "--trials", "How many (300, or 16 on a software renderer)",
                                  command.trials, 1, kMostTrials);
  add_count(app, "--trial", "Only the trial with this number", command.trial, 0, kMostTrials)
      ->excludes(trials);
  add_seed(app, "Which rules, colors, edges and sizes (1)", command.seed);
  add_backend_list(app, command.backends);
  add_threads(app, command.threads);
  add_json(app, command.json);
}

void describe(CLI::App& app, PlayCommand& command) {
  app.description("Play a game in the terminal, from a start, a pattern or a saved game");
  app.footer(
      "Examples:\n  golad play --preset web --output game.golad\n"
      "  golad play start.rle --moves \"pass; kill 3,4; kill 0,0 + birth 1,1 2,2 3,3\" --json");
  add_text(app, "--moves", "TURNS", "Play these and stop; ; parts turns and + actions",
           command.moves);
  add_text(app, "-o,--output", "FILE",
           "Save the game (.golad, or .txt for an iOS string)\nor its board (.rle, .cells or .png)",
           command.output);
  add_backend_options(app, command.backend);
  add_json(app, command.json);
  app.option_defaults()->group("Game (the others override the preset)");
  add(app, "--preset", "NAME", "ios (default), web, riddles or grand",
      [&](const std::string& text) { command.preset = preset(text); });
  for (const SettingText& setting : game_settings()) {
    add(app, "--" + std::string(setting.name), std::string(setting.value_name),
        std::string(setting.help), [&](const std::string& text) {
          Settings checked;
          setting.read(checked, text);
          command.changes.emplace_back(
              [&setting, text](Settings& settings) { setting.read(settings, text); });
        });
  }
  add_board_options(app, command.source);
}

void describe(CLI::App& app, ViewCommand& command) {
  app.description("Play or watch in a window (what golad does with no command)");
  app.footer(
      "Examples:\n"
      "  golad view --pattern glider-gun\n"
      "  golad view --random --size 8192x8192 --rule QuadLife");
  add_count(app, "-n,--generations", "Step this many first (0)", command.generations, 0,
            kMostGenerations);
  add_text(app, "--screenshot", "FILE", "Draw the window, save it as PNG and exit",
           command.screenshot);
  add_backend_options(app, command.backend);
  add_board_options(app, command.source);
}

template <class Command>
void add_command(CLI::App& app, const std::string& name, Job& job) {
  const auto command = std::make_shared<Command>();
  CLI::App& subcommand = *app.add_subcommand(name);
  describe(subcommand, *command);
  subcommand.callback([command, &job] { job = [command] { execute(*command); }; });
}

}  // namespace

Job parse_arguments(int count, const char* const* arguments) {
  CLI::App app("GOLAD: a workbench for Conway's Life in several colors", "golad");
  app.set_version_flag("--version", "golad " GOLAD_VERSION);
  app.footer(
      "Example:\n"
      "  golad run --random --size 4096x4096 --generations 1000\n\n"
      "golad COMMAND --help describes a command.");
  app.require_subcommand(0, 1);
  Job job = [] { execute(ViewCommand{}); };
  add_command<ViewCommand>(app, "view", job);
  add_command<RunCommand>(app, "run", job);
  add_command<PlayCommand>(app, "play", job);
  add_command<BenchCommand>(app, "bench", job);
  add_command<VerifyCommand>(app, "verify", job);
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    return [text = text.str()] { fmt::print("{}", text); };
  } catch (const CLI::ParseError& error) {
    throw BadInput(fmt::format("{} (see --help)", error.what()));
  }
  return job;
}

}  // namespace golad::cli
