#pragma once

#include "cli/commands/play/remote_game.h"
#include "core/ai/ai.h"

namespace golad::cli {

/// Tells what happens, and reads a person's turns and commands, until the input ends or they quit.
/// The end of the game ends it too, unless they are at a terminal. Says whether they go on to the
/// rematch.
[[nodiscard]] bool play_in_terminal(RemoteGame& remote, const ai::ThinkRequest& request);

}  // namespace golad::cli
