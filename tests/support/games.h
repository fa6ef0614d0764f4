#pragma once

#include "core/base/random.h"
#include "core/game/record.h"
#include "core/game/setup/presets.h"
#include "tests/support/boards.h"

namespace golad {

/// Starts from a board of letters.
Settings settings_on(std::string_view rows, std::string_view preset_name = "ios");
/// The `conquest` preset, fitted to a square board.
Settings conquest_on(std::int64_t side, int players = 2);
/// Turns with ';' between them.
void play(Game& game, std::string_view turns);
Board board_in(const Game& game);

/// A small board, with every setting chosen by `random`.
Settings random_settings(Random& random);
/// Stages some legal actions, and at least one if passing is forbidden.
void stage_at_random(Game& game, Random& random);
/// Up to `turns`, or the end of the game.
void play_at_random(Game& game, Random& random, int turns);

}  // namespace golad
