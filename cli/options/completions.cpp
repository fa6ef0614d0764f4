#include <algorithm>

#include "cli/options/options.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

/// The option that `word` names, if a value has to follow it.
const Option* awaiting_value(const CommandSyntax& command, const std::string& word) {
  const auto found = std::ranges::find_if(command.all(), [&](const Option& entry) {
    const std::string flags = flags_of(entry);
    return !entry.value_name.empty() && std::ranges::count(split(flags, ","), word) > 0;
  });
  return found != command.all().end() ? &*found : nullptr;
}

std::vector<std::string> long_options(const CommandSyntax& command) {
  std::vector<std::string> names{"--help"};
  for (const Option& entry : command.all()) {
    if (!entry.is_argument()) names.push_back("--" + entry.name);
  }
  return names;
}

}  // namespace

std::vector<std::string> completions(const CommandSyntax& program,
                                     std::span<const std::string> words) {
  if (words.empty()) return {};
  const CommandSyntax* command = &program;
  const Option* option = nullptr;
  for (const std::string& word : words.first(words.size() - 1)) {
    // Bash makes three words of "--edges=wrap".
    if (word == "=") continue;
    const auto inner = std::ranges::find(command->subcommands, word, &CommandSyntax::name);
    if (inner != command->subcommands.end()) command = &*inner;
    option = awaiting_value(*command, word);
  }

  const std::string& typed = words.back();
  std::vector<std::string> offers;
  if (option != nullptr) {
    const std::string listed = typed.substr(0, typed.rfind(',') + 1);
    for (const std::string& value : option->suggestions) offers.push_back(listed + value);
  } else if (typed.starts_with('-')) {
    offers = long_options(*command);
  } else {
    for (const CommandSyntax& inner : command->subcommands) offers.push_back(inner.name);
  }
  std::erase_if(offers, [&](const std::string& offer) { return !offer.starts_with(typed); });
  return offers;
}

}  // namespace golad::cli
