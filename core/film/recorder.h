#pragma once

#include <span>

#include "core/film/frame_layout.h"
#include "core/film/schedule.h"
#include "core/platform/work_context.h"

namespace golad {

/// Goes on to that step, and draws it in blocks of this many cells a side.
using DrawScene =
    std::function<FilmScene(std::uint64_t step, std::int64_t block, const WorkContext&)>;

/// Saves the shots, whole or not at all. `check_film` must have passed, and given the `format`.
FilmReport record_film(const std::filesystem::path& path, FilmFormat format,
                       const FilmSubject& subject, std::span<const Shot> shots,
                       const DrawScene& draw, const FilmOptions& options,
                       const WorkContext& context);

}  // namespace golad
