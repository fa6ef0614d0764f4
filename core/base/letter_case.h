#pragma once

#include <cctype>
#include <string>
#include <string_view>

namespace golad {

[[nodiscard]] inline std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

/// Whether a file's name ends so, in capitals or not.
[[nodiscard]] inline bool has_ending(std::string_view name, std::string_view ending) {
  return lowercase(name).ends_with(ending);
}

}  // namespace golad
