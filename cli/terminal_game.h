#pragma once

#include "core/game/game.h"

namespace golad::cli {

/// The board, or the part of a large one around `focus`, and how the game stands.
void print_game(const Game& game, Point focus);

/// Reads turns and commands from standard input until the game ends, the input ends, or a player
/// quits.
void play_in_terminal(Game& game);

}  // namespace golad::cli
