#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/formats/world.h"

namespace golad {

/// Writes `pattern` in the format that the extension names, whole or not at all.
void save_world(const std::filesystem::path& path, const Pattern& pattern,
                const Progress& progress = ignore_progress);

/// Throws now what `save_world` would throw on account of the path alone.
void check_save_path(const std::filesystem::path& path);

}  // namespace golad
