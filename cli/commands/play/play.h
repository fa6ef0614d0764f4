#pragma once

#include "cli/commands/play/game_file.h"
#include "cli/commands/play/remote_game.h"
#include "cli/output/terminal.h"
#include "commands/play.h"

namespace golad::cli {

struct PlayOptions : PlayRequest {
  std::optional<std::string> output;
  bool json = false;
  std::optional<std::string> name;
  bool sits = false;

  [[nodiscard]] bool is_scripted() const { return moves || json; }
};

/// Prints the game as JSON if that is asked for, and otherwise its board if the command
/// `has_played`.
void print_outcome(const PlayOptions& command, const Game& game, bool has_played);

/// Reads people's turns and commands from standard input until the input ends or a player quits.
/// The end of the game ends it too, unless people are at a terminal.
void play_in_terminal(Game& game, const ai::ThinkRequest& request, TerminalAutosave& autosave);

/// Tells what happens, and reads a person's turns and commands, until the input ends or they quit.
/// The end of the game ends it too, unless they are at a terminal. Says whether they go on to the
/// rematch.
[[nodiscard]] bool play_in_terminal(RemoteGame& remote, const ai::ThinkRequest& request);

/// Plays a game that a server keeps, whose link the command has in place of its file.
void play_by_link(const PlayOptions& command);

}  // namespace golad::cli
