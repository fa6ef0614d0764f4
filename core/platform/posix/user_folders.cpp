#include "core/platform/user_folders.h"

#include <array>
#include <cstdlib>
#include <utility>

namespace golad {
namespace {

std::filesystem::path path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path user_folder(UserFolder kind) {
  constexpr std::array kBases{std::pair{"XDG_CONFIG_HOME", ".config"},
                              std::pair{"XDG_STATE_HOME", ".local/state"},
                              std::pair{"XDG_CACHE_HOME", ".cache"}};
  const auto [variable, under_home] = kBases[static_cast<int>(kind)];
  const std::filesystem::path base = path_in(variable);
  return (base.is_absolute() ? base : path_in("HOME") / under_home) / "golad";
}

std::filesystem::path with_home(std::string_view typed) {
  const char* home = std::getenv("HOME");
  const bool at_home = home != nullptr && (typed == "~" || typed.starts_with("~/"));
  return at_home ? home + std::string(typed.substr(1)) : std::string(typed);
}

}  // namespace golad
