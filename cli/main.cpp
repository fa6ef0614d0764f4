#include "cli/commands/commands.h"
#include "cli/options/distributed.h"
#include "cli/output/terminal.h"
#include "core/platform/console.h"

namespace {

golad::cli::CommandSyntax all_commands() {
  using namespace golad::cli;
  CommandSyntax options;
  options.set_help("GOLAD: a workbench for Conway's Life in several colors",
                   "Example:\n"
                   "  golad run --random --size 4096x4096 --generations 1000\n\n"
                   "golad COMMAND --help describes a command.");
  options.add_command("view", view_command);
  options.add_command("play", play_command);
  options.add_command("puzzle", puzzle_command);
  options.add_command("rating", rating_command);
  options.add_command("host", host_command);
  options.add_command("games", games_command);
  options.add_command("serve", serve_command);
  options.add_command("run", run_command);
  options.add_command("identify", identify_command);
  options.add_command("census", census_command);
  options.add_command("film", film_command);
  options.add_command("bench", bench_command);
  options.add_command("verify", verify_command);
  options.add_command("devices", devices_command);
  options.add_command("study", study_command);
  options.add_command("train", train_command);
  options.add_command("solve", solve_command);
  options.add_command("bot", bot_command);
  // With no command, golad opens the window.
  options.job = options.subcommands.front().job;
  return options;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    golad::prepare_console();
    golad::cli::catch_interrupts();
    const golad::cli::CommandSyntax program = all_commands();
    const golad::cli::Job job = golad::cli::parse_command_line(program, count, arguments);
    golad::cli::warn_of_copies_under_mpirun({arguments, arguments + count});
    job();
    golad::cli::flush_output();
    return 0;
  } catch (const std::exception&) {
    return golad::cli::report_failure(std::current_exception());
  }
}
