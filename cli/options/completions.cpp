#include <algorithm>

#include "cli/options/usage.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

/// The option that `word` names, if a value has to follow it.
const Usage::Entry* awaiting_value(const Usage& command, const std::string& word) {
  const auto found = std::ranges::find_if(command.entries, [&](const Usage::Entry& entry) {
    return !entry.value_name.empty() && std::ranges::count(split(entry.names, ","), word) > 0;
  });
  return found != command.entries.end() ? &*found : nullptr;
}

std::vector<std::string> long_options(const Usage& command) {
  std::vector<std::string> names{"--help"};
  for (const Usage::Entry& entry : command.entries) {
    const std::size_t dashes = entry.names.find("--");
    if (dashes != std::string::npos) names.push_back(entry.names.substr(dashes));
  }
  return names;
}

}  // namespace

std::vector<std::string> completions(const Usage& program, std::span<const std::string> words) {
  if (words.empty()) return {};
  const Usage* command = &program;
  const Usage::Entry* option = nullptr;
  for (const std::string& word : words.first(words.size() - 1)) {
    // Bash makes three words of "--edges=wrap".
    if (word == "=") continue;
    const auto inner = std::ranges::find(command->commands, word, &Usage::name);
    if (inner != command->commands.end()) command = &*inner;
    option = awaiting_value(*command, word);
  }

  const std::string& typed = words.back();
  std::vector<std::string> offers;
  if (option != nullptr) {
    const std::string listed = typed.substr(0, typed.rfind(',') + 1);
    for (const std::string& value : option->values) offers.push_back(listed + value);
  } else if (typed.starts_with('-')) {
    offers = long_options(*command);
  } else {
    for (const Usage& inner : command->commands) offers.push_back(inner.name);
  }
  std::erase_if(offers, [&](const std::string& offer) { return !offer.starts_with(typed); });
  return offers;
}

}  // namespace golad::cli
