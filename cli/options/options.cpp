// The only file that includes CLI11.

#include "cli/options/options.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

Job printing(const std::string& text) {
  return [text] { fmt::print("{}", text); };
}

Options::Take naming_the_option(const std::string& name, const Options::Take& take) {
  return [=](const std::string& text) {
    at_place(name.substr(name.find(',') + 1), [&] { take(text); });
  };
}

/// The two requests that the build and the shells make, or no job.
Job job_for_installers(const Usage& program, const std::vector<std::string>& words) {
  std::string text;
  if (words == std::vector<std::string>{"--manual-page"}) {
    text = manual_page(program, GOLAD_VERSION);
  } else if (!words.empty() && words[0] == "--complete") {
    for (const std::string& offer : completions(program, std::span(words).subspan(1)))
      text += offer + '\n';
  } else {
    return {};
  }
  return printing(text);
}

}  // namespace

Job Options::parse(int count, const char* const* arguments,
                   const std::function<Job(Options&)>& describe) {
  CLI::App app("", "golad");
  app.set_version_flag("--version", "golad " GOLAD_VERSION);
  app.require_subcommand(0, 1);
  Job chosen;
  Options options(app, chosen);
  const Job without_command = describe(options);
  if (const Job job = job_for_installers(options.usage_, {arguments + 1, arguments + count}))
    return job;
  try {
    app.parse(count, arguments);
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
  return chosen ? chosen : without_command;
}

void Options::add_command(const std::string& name, const std::function<Job(Options&)>& describe) {
  Options options(*app_.add_subcommand(name), chosen_);
  // CLI11 calls the innermost command's callback first.
  options.app_.callback([job = describe(options), &chosen = chosen_] {
    if (!chosen) chosen = job;
  });
  options.usage_.name = name;
  usage_.commands.push_back(std::move(options.usage_));
}

void Options::set_help(const std::string& summary, const std::string& examples) {
  app_.description(summary);
  app_.footer(examples);
  usage_.summary = summary;
  usage_.examples = examples;
}

void Options::begin_group(const std::string& heading) { app_.option_defaults()->group(heading); }

Options::Option Options::add(const std::string& name, const std::string& value_name,
                             const std::string& help, const Take& take) {
  usage_.entries.push_back({name, value_name, help, {}});
  if (value_name.find('|') != std::string::npos) suggest(split(value_name, "|"));
  return app_.add_option_function<std::string>(name, naming_the_option(name, take), help)
      ->type_name(value_name);
}

Options::Option Options::add_repeated(const std::string& name, const std::string& value_name,
                                      const std::string& help, const Take& take) {
  usage_.entries.push_back({name, value_name, help, {}});
  return app_.add_option_function<std::string>(name, naming_the_option(name, take), help)
      ->trigger_on_parse()
      ->type_name(value_name);
}

Options::Option Options::add_arguments(const std::string& name, const std::string& help,
                                       const Take& take) {
  const auto take_each = [take = naming_the_option(name, take)](const CLI::results_t& texts) {
    for (const std::string& text : texts) take(text);
  };
  usage_.entries.push_back({name, "", help, {}});
  return app_.add_option_function<CLI::results_t>(name, take_each, help)->type_name("");
}

Options::Option Options::add_flag(const std::string& name, const std::string& help, bool& target) {
  usage_.entries.push_back({name, "", help, {}});
  return app_.add_flag(name, target, help);
}

Options::Option Options::add_text(const std::string& name, const std::string& value_name,
                                  const std::string& help, std::optional<std::string>& target) {
  const bool names_file = value_name.starts_with("FILE");
  const bool takes_pipe = value_name.ends_with("or -");
  return add(name, value_name, help, [=, &target](const std::string& text) {
    if (names_file && (text.empty() || text.starts_with('-')) && !(takes_pipe && text == kPipe))
      throw BadInput("expected a file's name, not " + in_quotes(text));
    target = text;
  });
}

void Options::suggest(std::span<const std::string_view> values) {
  usage_.entries.back().values.assign(values.begin(), values.end());
}

void Options::allow_only_one_of(std::initializer_list<Option> options) {
  for (const Option* later = options.begin(); later != options.end(); ++later) {
    for (const Option* earlier = options.begin(); earlier != later; ++earlier) {
      (*later)->excludes(*earlier);
    }
  }
}

}  // namespace golad::cli
