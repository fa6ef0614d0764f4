#pragma once

#include <filesystem>

#include "core/base/sink.h"
#include "core/formats/writers.h"
#include "core/platform/work_context.h"

namespace golad {

/// Writes `pattern` in the format that the extension names, whole or not at all.
void save_pattern(const std::filesystem::path& path, const PatternView& pattern,
                  const WorkContext& context = {});

/// Writes `pattern` in the format of its `usual_extension`.
void write_usually(const PatternView& pattern, const Sink& sink, const WorkContext& context = {});

/// Throws now what `save_pattern` would throw on account of the path alone.
void check_save_path(const std::filesystem::path& path);

}  // namespace golad
