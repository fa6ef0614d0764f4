#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/formats/world.h"
#include "core/io/sink.h"

namespace golad {

/// Writes `pattern` in the format that the extension names, whole or not at all.
void save_world(const std::filesystem::path& path, const Pattern& pattern,
                const Progress& progress = ignore_progress);

/// RLE is for people and for every other program, but lists each cell.
[[nodiscard]] constexpr std::string_view usual_extension(CellCount cells_on_plane) {
  return cells_on_plane > 1'000'000 ? ".mc" : ".rle";
}

/// In the format of that extension.
void write_usually(const Pattern& pattern, const Sink& sink,
                   const Progress& progress = ignore_progress);

/// Throws now what `save_world` would throw on account of the path alone.
void check_save_path(const std::filesystem::path& path);

}  // namespace golad
