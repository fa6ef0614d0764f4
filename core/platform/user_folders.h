#pragma once

#include <filesystem>
#include <string_view>

namespace golad {

enum class UserFolder { Config, State, Cache };

/// Our folder in that XDG base directory. It may not exist yet.
[[nodiscard]] std::filesystem::path user_folder(UserFolder kind);

/// A typed path, with the home folder in place of a leading "~".
[[nodiscard]] std::filesystem::path with_home(std::string_view typed);

}  // namespace golad
