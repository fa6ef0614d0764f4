#pragma once

#include <filesystem>

#include "core/game/game.h"

namespace golad {

/// By the extension: the whole game for .golad, an iOS string for .txt, and otherwise the current
/// board, as `save_pattern` writes it.
void save_game(const std::filesystem::path& path, const Game& game);

/// Whether a file of this name gets the whole game, and not just its board.
[[nodiscard]] bool names_game(const std::filesystem::path& path);

/// Throws now what `save_game` would throw on account of the path and the settings.
void check_game_path(const std::filesystem::path& path, const Settings& settings);

}  // namespace golad
