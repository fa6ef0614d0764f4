#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>

#include "cli/options/usage.h"
#include "core/io/value_parsers.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace golad::cli {

/// What a command line asks for. It reports trouble by throwing `BadInput`, `Failure` or
/// `Interrupted`.
using Job = std::function<void()>;

/// In place of a file: standard input or output. An option takes it if its value is "FILE or -".
inline constexpr std::string_view kPipe = "-";

/// The options of one command. It stands in front of CLI11, which is slow to compile.
class Options {
 public:
  using Take = std::function<void(const std::string&)>;
  using Option = CLI::Option*;

  /// Turns the command line into the job it asks for, printing help included. `describe` adds the
  /// commands, and returns the job for when none is named. Throws `BadInput`.
  [[nodiscard]] static Job parse(int count, const char* const* arguments,
                                 const std::function<Job(Options&)>& describe);

  /// `describe` adds the command's options, and returns the job that uses them.
  void add_command(const std::string& name, const std::function<Job(Options&)>& describe);

  void set_help(const std::string& summary, const std::string& examples);
  /// The heading that the options added from now on stand under.
  void begin_group(const std::string& heading);

  /// An option whose text goes to `take`. Complaints from there name the option. A name without
  /// dashes is an argument.
  Option add(const std::string& name, const std::string& value_name, const std::string& help,
             const Take& take);
  /// The same, for an option that may be given several times.
  Option add_repeated(const std::string& name, const std::string& value_name,
                      const std::string& help, const Take& take);
  /// Any number of arguments, each of which goes to `take`.
  Option add_arguments(const std::string& name, const std::string& help, const Take& take);
  Option add_flag(const std::string& name, const std::string& help, bool& target);
  Option add_text(const std::string& name, const std::string& value_name, const std::string& help,
                  std::optional<std::string>& target);

  template <class Target>
  Option add_count(const std::string& name, const std::string& help, Target& target,
                   std::uint64_t least, std::uint64_t most) {
    return add(name, "N", help,
               [=, &target](const std::string& text) { target = parse_count(text, least, most); });
  }

  /// The values that a shell offers for the option added last. Those of a value named "a|b" are
  /// known without this.
  void suggest(std::span<const std::string_view> values);

  static void allow_only_one_of(std::initializer_list<Option> options);

 private:
  Options(CLI::App& app, Job& chosen) : app_(app), chosen_(chosen) {}

  CLI::App& app_;
  Job& chosen_;
  Usage usage_;
};

/// The job of a `Command` that has `describe(options, command)` and `execute(command)`.
template <class Command>
[[nodiscard]] Job job_of(Options& options) {
  const auto command = std::make_shared<Command>();
  describe(options, *command);
  return [command] { execute(*command); };
}

}  // namespace golad::cli
