#pragma once

#include <span>
#include <string_view>

namespace golad {

/// A file that `golad_embed` in cmake/embed.cmake compiled into the program.
struct EmbeddedFile {
  /// Without its folder.
  std::string_view name;
  std::string_view bytes;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

/// Empty if there is no such file.
constexpr std::string_view find_embedded(EmbeddedFiles files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.bytes;
  }
  return {};
}

}  // namespace golad
