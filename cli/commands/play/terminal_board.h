#pragma once

#include <optional>

#include "core/game/game.h"

namespace golad::cli {

/// The cells around `focus`, or with none a map of the whole board, and how the game stands.
void print_game(const Game& game, std::optional<Point> focus);

/// Nothing for a game for land, which is played on the map.
[[nodiscard]] std::optional<Point> first_focus(const Settings& settings, Point usual);

/// Its actions, or in a game for land only where they are.
[[nodiscard]] std::string describe_turn(const Turn& turn, const Settings& settings);

}  // namespace golad::cli
