#pragma once

#include "cli/commands/play/terminal_autosave.h"
#include "cli/commands/play/terminal_board.h"
#include "core/ai/ai.h"
#include "core/game/game.h"

namespace golad::cli {

/// Lets the AI play for as long as it is due to, or until Ctrl-C. `request` gives all but the level
/// and the time. Each turn goes to `played`, with the color that played it.
void play_ai_turns(Game& game, const ai::Request& request,
                   const std::function<void(Cell, const Turn&)>& played);

/// Reads people's turns and commands from standard input until the input ends or a player quits.
/// The end of the game ends it too, unless people are at a terminal.
void play_in_terminal(Game& game, const ai::Request& request, TerminalAutosave& autosave);

}  // namespace golad::cli
