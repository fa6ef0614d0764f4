#pragma once

#include "cli/commands/play/game_file.h"
#include "cli/output/terminal.h"
#include "commands/play.h"

namespace golad::cli {

/// A line that a player has typed.
struct TypedLine {
  explicit TypedLine(std::string_view line);

  [[nodiscard]] bool quits() const { return word == "quit" || word == "exit"; }

  /// The first word, in small letters.
  std::string word;
  std::string_view rest;
};

/// Shows a game in the terminal, and obeys the commands that leave its turns as they are.
class TerminalView {
 public:
  /// `more_help` has the lines on the caller's own commands.
  TerminalView(Game& game, const ai::ThinkRequest& request, std::string_view more_help);

  void print_help() const;
  /// Gives false if the line is no such command.
  bool obey(const TypedLine& line);
  void show() const;
  /// Shows the part of the board where the turn was made.
  void show_after(const Turn& turn);

 private:
  void look(std::string_view place);
  void list_stamps() const;
  void list_targets() const;
  void try_out(const Turn& turn);
  void hint() const;
  void review();

  Game& game_;
  const ai::ThinkRequest& request_;
  std::string_view more_help_;
  /// The cell that the view is centered on, or nothing for the map.
  std::optional<Point> focus_;
  std::optional<GameFile> saved_to_;
};

}  // namespace golad::cli
