// The only file that includes CLI11.

#include "cli/options/options.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <filesystem>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

Job printing(const std::string& text) {
  return [text] { fmt::print("{}", text); };
}

CLI::Option* add_to_parser(const Option& option, CLI::App& app) {
  const std::string flags = flags_of(option);
  if (option.flag != nullptr) return app.add_flag(flags, *option.flag, option.help);
  const auto take_each = [&option](const CLI::results_t& texts) {
    for (const std::string& text : texts) option.take(text);
  };
  CLI::Option* added = option.repeats && option.is_argument()
                           ? app.add_option_function<CLI::results_t>(flags, take_each, option.help)
                           : app.add_option_function<std::string>(flags, option.take, option.help)
                                 ->trigger_on_parse(option.repeats);
  return added->type_name(option.value_name);
}

/// Has `app` parse the options of `command`, and leave the job that is asked for in `chosen`.
void add_to_parser(const CommandSyntax& command, CLI::App& app, Job& chosen) {
  // Or on Windows, a path that starts with a slash would be taken for an option.
  app.allow_windows_style_options(false);
  app.description(command.summary);
  app.footer(command.examples);
  std::map<std::string, CLI::Option*> added;
  for (const Option& option : command.all()) {
    added[option.name] = add_to_parser(option, app)->group(option.group);
    for (const std::string& other : option.excludes) added[option.name]->excludes(added.at(other));
  }
  for (const CommandSyntax& inner : command.subcommands)
    add_to_parser(inner, *app.add_subcommand(inner.name), chosen);
  // CLI11 calls the innermost command's callback first.
  app.callback([&command, &chosen] {
    if (!chosen) chosen = command.job;
  });
}

/// The two requests that the build and the shells make, or no job.
Job job_for_installers(const CommandSyntax& program, const std::vector<std::string>& words) {
  if (words == std::vector<std::string>{"--manual-page"})
    return printing(manual_page(program, GOLAD_VERSION));
  if (words.empty() || words[0] != "--complete") return {};
  std::string text;
  for (const std::string& offer : completions(program, std::span(words).subspan(1)))
    text += offer + '\n';
  return printing(text);
}

}  // namespace

Job parse_command_line(const CommandSyntax& program, int count, const char* const* arguments) {
  if (const Job job = job_for_installers(program, {arguments + 1, arguments + count})) return job;
  CLI::App app("", "golad");
  app.set_version_flag("--version", "golad " GOLAD_VERSION);
  app.require_subcommand(0, 1);
  Job chosen;
  add_to_parser(program, app, chosen);
  std::vector words(arguments, arguments + count);
  // A file that is dropped on the program comes with no command.
  if (std::error_code no;
      count >= 2 && std::filesystem::is_regular_file(words[1], no) &&
      std::ranges::count(program.subcommands, words[1], &CommandSyntax::name) == 0)
    words.insert(words.begin() + 1, program.subcommands.front().name.c_str());
  // That is how people ask for help on Windows.
  if (count > 1 && std::string_view(words.back()) == "/?") words.back() = "--help";
  try {
    app.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    return printing(text.str());
  } catch (const CLI::ParseError& error) {
    // A mistyped option's value is taken for a file, so the option is the fault to name.
    std::vector unknown = app.remaining(true);
    std::erase(unknown, "--");
    if (!unknown.empty())
      throw BadInput(in_quotes(unknown.front()) + " was not expected (see --help)");
    throw BadInput(fmt::format("{} (see --help)", error.what()));
  }
  return chosen;
}

void CommandSyntax::set_help(const std::string& one_line, const std::string& shown_below) {
  summary = one_line;
  examples = shown_below;
}

void CommandSyntax::add_command(const std::string& word,
                                const std::function<Job(CommandSyntax&)>& describe) {
  CommandSyntax& inner = subcommands.emplace_back();
  inner.name = word;
  inner.job = describe(inner);
}

const bool& CommandSyntax::kept_flag(const std::string& flag, const std::string& help) {
  bool& is_given = keep<bool>();
  add_flag(flag, help, is_given);
  return is_given;
}

std::string flags_of(const Option& option) {
  if (option.is_argument()) return option.name;
  return (option.letter.empty() ? "--" : '-' + option.letter + ",--") + option.name;
}

}  // namespace golad::cli
