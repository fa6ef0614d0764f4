#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace golad {

enum class UserFolder { Config, State, Cache };

/// Our folder in that XDG base directory if its variable is set, or else the usual one. It may not
/// exist yet.
[[nodiscard]] std::filesystem::path user_folder(UserFolder kind);
[[nodiscard]] std::filesystem::path usual_user_folder(UserFolder kind);

/// Empty if the system does not tell.
[[nodiscard]] std::filesystem::path home_folder();

/// Where Golly may have its Rules and Patterns, the user's own first.
[[nodiscard]] std::vector<std::filesystem::path> golly_folders();

/// On Windows, with the values of variables such as %APPDATA% in their places.
[[nodiscard]] std::string with_variables(std::string_view typed);

/// A typed or pasted path: without quotes around it, `with_variables`, and with the home folder in
/// place of a leading "~".
[[nodiscard]] std::filesystem::path with_home(std::string_view typed);

}  // namespace golad
