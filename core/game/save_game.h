#pragma once

#include <filesystem>

#include "core/game/game.h"

namespace golad {

/// By the extension: the whole game for .golad, an iOS string for .txt, and otherwise the current
/// board, as `save_world` writes it.
void save_game(const std::filesystem::path& path, const Game& game);

/// Throws now what `save_game` would throw on account of the path and the settings.
void check_game_path(const std::filesystem::path& path, const Settings& settings);

}  // namespace golad
