#pragma once

#include "cli/commands/play/game_file.h"
#include "cli/output/terminal.h"
#include "commands/play.h"

namespace golad::cli {

/// A line that a player has typed.
struct TypedLine {
  explicit TypedLine(std::string_view line);

  /// The first, in small letters.
  std::string word;
  std::string_view rest;
};

/// Shows a game in the terminal, and obeys the commands that leave its turns as they are.
class TerminalView {
 public:
  TerminalView(Game& game, const ai::ThinkRequest& request);

  /// With the lines on the caller's own commands.
  static void print_help(std::string_view more);
  /// False if it is no such command.
  bool obey(const TypedLine& line);
  void show() const;
  /// The part of the board where it was made.
  void show_after(const Turn& turn);

 private:
  void look(std::string_view place);
  void list_stamps() const;
  void try_out(const Turn& turn);
  void hint() const;
  void review();

  Game& game_;
  const ai::ThinkRequest& request_;
  /// Nothing for the map.
  std::optional<Point> focus_;
  std::optional<GameFile> saved_to_;
};

}  // namespace golad::cli
