#pragma once

#include <filesystem>

namespace golad {

enum class UserFolder { Config, State, Cache };

/// Our folder in that XDG base directory. It may not exist yet.
[[nodiscard]] std::filesystem::path user_folder(UserFolder kind);

}  // namespace golad
