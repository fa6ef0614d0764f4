#include "viewer/ui/platform/system_languages.h"

#include <cstdlib>

#include "core/io/text.h"

namespace golad::viewer {

std::vector<std::string> system_languages() {
  const auto value_of = [](const char* name) -> std::string_view {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
  };
  std::string_view locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = value_of(name);
  }
  // As in gettext, this locale asks for no translation, whatever LANGUAGE says.
  if (locale == "C" || locale == "POSIX") return {};
  const std::vector listed = split(value_of("LANGUAGE"), ":");
  std::vector<std::string> tags(listed.begin(), listed.end());
  tags.emplace_back(locale);
  return tags;
}

}  // namespace golad::viewer
