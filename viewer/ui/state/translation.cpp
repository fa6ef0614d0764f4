#include "viewer/ui/state/translation.h"

#include <optional>

#include "viewer/ui/state/message_translator.h"

namespace golad::viewer {
namespace {

std::optional<MessageTranslator>& translator() {
  static std::optional<MessageTranslator> current(languages().front());
  return current;
}

/// The text before a "##", and the context after it.
Language::Key key_for(std::string_view english) {
  const std::size_t mark = english.find("##");
  if (mark == std::string_view::npos) return {"", english};
  return {english.substr(mark + 2), english.substr(0, mark)};
}

}  // namespace

void set_language(const Language& language) { translator().emplace(language); }

const Language& current_language() { return translator()->language(); }

std::string tr(std::string_view english) {
  const Language::Key key = key_for(english);
  const Language::Entry* entry = current_language().find(key);
  return entry != nullptr ? std::string(entry->forms[0]) : tr_message(key.second);
}

std::string tr_message(std::string_view english) { return translator()->translate(english); }

void set_typed_names(std::vector<std::string> names) {
  translator()->set_typed_names(std::move(names));
}

std::string tr_player(std::string_view name, std::vector<std::string> typed_names) {
  return translator()->translate_name("player", name, std::move(typed_names));
}

std::string tr_title(std::string_view title) {
  return translator()->translate_name("title", title);
}

std::string tr_state(std::string_view name) { return translator()->translate_name("state", name); }

std::string format_translated(fmt::string_view key, fmt::string_view english, std::uint64_t count,
                              fmt::format_args arguments) {
  const Language::Entry* entry = current_language().find({"", {key.data(), key.size()}});
  if (entry == nullptr) return fmt::vformat(english, arguments);
  try {
    return fmt::vformat(current_language().form_for(*entry, count), arguments);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, arguments);
  }
}

}  // namespace golad::viewer
