#include "core/platform/user_folders.h"

#include <array>
#include <cstdlib>

namespace golad {

std::filesystem::path home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr ? home : "";
}

std::filesystem::path usual_user_folder(UserFolder kind) {
  constexpr std::array kUnderHome{".config", ".local/state", ".cache"};
  return home_folder() / kUnderHome[static_cast<int>(kind)] / "golad";
}

std::string with_variables(std::string_view typed) { return std::string(typed); }

std::vector<std::filesystem::path> golly_folders() {
  return {with_home("~/.golly"), with_home("~/.local/share/golly"), "/usr/local/share/golly",
          "/usr/share/golly"};
}

}  // namespace golad
