#pragma once

#include <array>

#include "cli/commands/solve/session.h"

namespace golad::cli {

/// A position, and how its game looks and reads in a terminal.
struct Query {
  const solver::AnyGame& game;
  solver::Node node;
  /// The player to move, then the other, as in "the first player".
  std::array<std::string, 2> players{"the first player", "the second player"};
  /// Whole lines.
  std::function<std::string(const solver::Node&)> picture{};
  /// The same for all ways to type one move.
  std::function<std::string(std::string_view)> essence_of_move{};
  /// How to type one.
  std::string move_help{};

  /// The legal move that `text` names. Throws `BadInput`.
  [[nodiscard]] solver::Choice choice_named(std::string_view text) const;
  void play(const solver::Choice& choice);
  /// With ';' between them. Throws `BadInput`.
  void play_moves(const std::optional<std::string>& moves);

  /// "The first player is to move, and with best play loses in 78 plies."
  [[nodiscard]] std::string verdict(solver::Score score) const;
};

/// All that is said about one position.
struct Answer {
  std::string game;
  std::string position;
  solver::Analysis analysis;
  std::vector<std::string> line;
  std::uint64_t positions = 0;
  std::optional<solver::Census> census;
  /// In words, for a game that has one.
  std::optional<std::string> strategy;
  bool checked = false;
};

using FindStrategy = std::function<std::string(solver::Oracle&, const solver::Resources&)>;

/// Prints the answer, or plays the game, as the options say.
void run_query(Query query, Problem problem, const SolveOptions& options,
               const FindStrategy& find_strategy = {});

/// Moves and their scores, with equals on one line and long lists cut short.
void print_choices(const solver::Analysis& analysis, std::size_t most_on_a_line);

/// Until the game ends, the input ends, or the person quits.
void play_against_solver(Query query, SolveSession& session, bool solver_begins);

/// The numbers in `text`, whatever stands between them.
[[nodiscard]] std::vector<std::string> numbers_in(std::string_view text);

}  // namespace golad::cli
