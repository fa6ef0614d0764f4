#pragma once

#include "core/film/options.h"
#include "core/game/record.h"

namespace golad {

/// Saves a film of all the game's turns in the format that `path` names, whole or not at all.
/// Throws `BadInput` for an illegal turn.
FilmReport save_film(const std::filesystem::path& path, const Record& record,
                     const LoadStepper& load, const FilmOptions& options,
                     const WorkContext& context = {});

}  // namespace golad
