#pragma once

#include <memory>
#include "cli/output/terminal.h"
#include "commands/options/option_table.h"

namespace golad::cli {

/// What a command line asks for. It reports trouble by throwing `BadInput`, `Failure` or
/// `Interrupted`.
using Job = std::function<void()>;

inline constexpr const char* kJsonHelp = "Print the result as JSON";

/// A command's table of options, with what only a command line has. The parser, the help, the
/// manual page and the shells' completions are all made from it, and so are never out of date.
struct CommandSyntax : OptionTable {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<CommandSyntax> subcommands;
  /// The job for when no subcommand is named.
  Job job;

  void set_help(const std::string& one_line, const std::string& shown_below);
  /// `describe` adds the subcommand's options, and returns the job that uses them.
  void add_command(const std::string& word, const std::function<Job(CommandSyntax&)>& describe);

  /// A value for options to fill and the job to read, which lasts as long as this table.
  template <class Value>
  [[nodiscard]] Value& keep(Value usual = {}) {
    const auto value = std::make_shared<Value>(std::move(usual));
    kept_.push_back(value);
    return *value;
  }
  /// Adds the options of a command's request, and gives the kept request that they fill.
  template <class Request>
  [[nodiscard]] Request& kept_request(Request usual = {}) {
    Request& request = keep(std::move(usual));
    describe(*this, request);
    return request;
  }
  /// Adds a flag, and gives the kept value that says whether it was given.
  [[nodiscard]] const bool& kept_flag(const std::string& flag, const std::string& help);
  [[nodiscard]] const bool& json_flag() { return kept_flag("json", kJsonHelp); }

 private:
  std::vector<std::shared_ptr<void>> kept_;
};

/// "-n,--generations", or "FILE" for an argument.
[[nodiscard]] std::string flags_of(const Option& option);
/// Turns the command line into the job it asks for, printing help included. `program` must outlive
/// the job. Throws `BadInput`.
[[nodiscard]] Job parse_command_line(const CommandSyntax& program, int count,
                                     const char* const* arguments);
/// The manual page, in the `man` macros of roff.
[[nodiscard]] std::string manual_page(const CommandSyntax& program, const std::string& version);
/// What the last of `words`, which follow the program's name, may become. None stands for a file.
[[nodiscard]] std::vector<std::string> completions(const CommandSyntax& program,
                                                   std::span<const std::string> words);

}  // namespace golad::cli
