#include <filesystem>

#include "cli/commands/commands.h"
#include "cli/options/network_options.h"
#include "cli/output/terminal.h"
#include "commands/options/common_options.h"
#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/platform/atomic_file.h"
#include "core/timeline/sandbox_file.h"

#ifdef GOLAD_WITH_VIEWER
#include "core/platform/console.h"
#include "core/puzzle/link.h"
#include "viewer/viewer.h"
#endif

namespace golad::cli {
namespace {

struct ViewCommand {
  BoardSource source;
  BackendOptions backend;
  std::uint64_t generations = 0;
  std::optional<std::string> screenshot;
  std::optional<std::string> name;
};

#ifdef GOLAD_WITH_VIEWER
viewer::Launch launch_of_link(const ViewCommand& command) {
  if (command.source.has_board_options() || command.generations > 0)
    throw BadInput("a link is to a game with settings of its own, which options cannot change");
  viewer::Launch launch;
  launch.puzzle = puzzle::number_in_link(*command.source.file);
  if (!launch.puzzle) launch.link = net::parse_link(*command.source.file);
  return launch;
}

viewer::Launch launch_of_board(const ViewCommand& command) {
  const BoardSource source = command.source.for_backend(command.backend.backend);
  const auto loading = terminal().exit_on_interrupt();
  viewer::Launch launch;
  std::optional text = source.open_text(terminal());
  if (text && holds_game(*text)) {
    launch.game = source.read_game(std::move(*text), command.generations > 0, terminal());
  } else if (text && holds_sandbox(*text) && !source.has_board_options()) {
    launch.sandbox = std::move(text);
  } else if (text || source.has_board_options() || command.generations > 0) {
    launch.pattern = source.open(std::move(text), viewer::kDefaultSoup, terminal());
  }
  if (!source.has_pattern()) launch.soup = source.soup();
  if (std::error_code no; source.file && std::filesystem::is_regular_file(*source.file, no))
    launch.file = source.file;
  if (source.file) launch.title = std::filesystem::path(*source.file).filename().string();
  if (net::is_url(source.file.value_or(""))) launch.title = "Link";
  if (source.file == kPipe) launch.title = "Standard input";
  if (source.built_in) launch.title = built_in_pattern(*source.built_in).title;
  return launch;
}

void open_window(const ViewCommand& command) {
  close_own_console();
  if (command.screenshot) check_writable(*command.screenshot);
  const bool is_link =
      is_on_server(command.source.file) || puzzle::number_in_link(command.source.file.value_or(""));
  viewer::Launch launch = is_link ? launch_of_link(command) : launch_of_board(command);
  launch.name = command.name;
  launch.backend = reporting_to(terminal(), command.backend);
  launch.generations = command.generations;
  launch.screenshot = command.screenshot;
  launch.should_quit = interrupted;
  viewer::run_viewer(std::move(launch));
  check_interrupt();
}
#else
void open_window(const ViewCommand& /*command*/) {
  throw Failure("this build has no viewer; configure it with -DGOLAD_VIEWER=ON");
}
#endif

}  // namespace

Job view_command(CommandSyntax& options) {
  auto& command = options.keep<ViewCommand>();
  options.set_help("Play or watch in a window (what golad does with no command)",
                   "Examples:\n"
                   "  golad view --pattern glider-gun\n"
                   "  golad view LINK --name Ann\n"
                   "  golad view --random --size 8192x8192 --rule QuadLife");
  options.add_count("n,generations", "Step this many first (0)", command.generations, 0,
                    kMostGenerations);
  options.add_text("screenshot", "FILE", "Draw the window, save it as PNG and exit",
                   command.screenshot);
  add_name(options, command.name);
  add_backend_options(options, command.backend);
  add_memory(options, command.backend);
  add_board_options(options, command.source, Opens::PatternsAndGames);
  return [&] { open_window(command); };
}

}  // namespace golad::cli
