#pragma once

#include "cli/commands/play/terminal_autosave.h"
#include "cli/commands/play/terminal_board.h"
#include "core/ai/ai.h"
#include "core/game/game.h"

namespace golad::cli {

/// Reads people's turns and commands from standard input until the input ends or a player quits.
/// The end of the game ends it too, unless people are at a terminal.
void play_in_terminal(Game& game, const ai::ThinkRequest& request, TerminalAutosave& autosave);

}  // namespace golad::cli
