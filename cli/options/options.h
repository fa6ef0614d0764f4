#pragma once

#include <memory>
#include "cli/output/terminal.h"
#include "commands/options/option_table.h"

namespace golad::cli {

/// What a command line asks for. It reports trouble by throwing `BadInput`, `Failure` or
/// `Interrupted`.
using Job = std::function<void()>;

/// A command's table of options, with what only a command line has. The parser, the help, the
/// manual page and the shells' completions are all made from it, and so are never out of date.
struct Options : OptionTable {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<Options> subcommands;
  /// The job for when no subcommand is named.
  Job job;

  void set_help(const std::string& one_line, const std::string& shown_below);
  /// `describe` adds the subcommand's options, and returns the job that uses them.
  void add_command(const std::string& word, const std::function<Job(Options&)>& describe);
};

void add_json(Options& options, bool& json);
void add_json_or_csv(Options& options, bool& json, const std::string& csv_help, bool& csv);

/// "-n,--generations", or "FILE" for an argument.
[[nodiscard]] std::string flags_of(const Option& option);
/// Turns the command line into the job it asks for, printing help included. Throws `BadInput`.
[[nodiscard]] Job parse_command_line(const Options& program, int count,
                                     const char* const* arguments);
/// The manual page, in the `man` macros of roff.
[[nodiscard]] std::string manual_page(const Options& program, const std::string& version);
/// What the last of `words`, which follow the program's name, may become. None stands for a file.
[[nodiscard]] std::vector<std::string> completions(const Options& program,
                                                   std::span<const std::string> words);

/// The job of a `Command` that has `describe(options, command)` and `execute(command)`.
template <class Command>
[[nodiscard]] Job job_from(Options& options, const Command& defaults) {
  const auto command = std::make_shared<Command>(defaults);
  describe(options, *command);
  return [command] { execute(*command); };
}

template <class Command>
[[nodiscard]] Job job_of(Options& options) {
  return job_from(options, Command());
}

}  // namespace golad::cli
