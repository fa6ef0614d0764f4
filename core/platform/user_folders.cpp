#include "core/platform/user_folders.h"

#include <array>
#include <cstdlib>

namespace golad {

std::filesystem::path user_folder(UserFolder kind) {
  constexpr std::array kVariables{"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"};
  const char* value = std::getenv(kVariables[static_cast<int>(kind)]);
  const std::filesystem::path base = value != nullptr ? value : "";
  return base.has_root_directory() ? base / "golad" : usual_user_folder(kind);
}

std::filesystem::path with_home(std::string_view typed) {
  if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"'))
    typed = typed.substr(1, typed.size() - 2);
  const std::string text = with_variables(typed);
  const std::filesystem::path path = text;
  const std::filesystem::path home = home_folder();
  const bool at_home = !home.empty() && !path.empty() && *path.begin() == "~";
  return at_home ? std::filesystem::path(home).concat(text.substr(1)) : path;
}

}  // namespace golad
