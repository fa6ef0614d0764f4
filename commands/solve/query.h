#pragma once

#include <array>

#include "commands/document.h"
#include "commands/solve/session.h"

namespace golad::commands {

/// A position, and how its game is drawn and typed as text.
struct Query {
  const solver::AnyGame& game;
  solver::Node node;
  /// The player to move, then the other, as in "the first player".
  std::array<std::string, 2> players{"the first player", "the second player"};
  /// Draws a position, in whole lines.
  std::function<std::string(const solver::Node&)> picture{};
  /// Gives the same text for all ways to type one move.
  std::function<std::string(std::string_view)> essence_of_move{};
  /// How to type a move.
  std::string move_help{};

  /// The legal move that `text` names. Throws `BadInput`.
  [[nodiscard]] solver::Choice choice_named(std::string_view text) const;
  void play(const solver::Choice& choice);
  /// The moves have ';' between them. Throws `BadInput`.
  void play_moves(const std::optional<std::string>& moves);

  /// "The first player is to move, and with best play loses in 78 plies."
  [[nodiscard]] std::string verdict(solver::Score score) const;
};

/// All that is said about one position.
struct Solution {
  solver::Analysis analysis;
  std::vector<std::string> line;
  std::uint64_t positions = 0;
  std::optional<solver::PositionCounts> counts;
  /// The strategy in words, for a game that has one.
  std::optional<std::string> strategy;
  bool checked = false;
};

/// How every mirrored start of a board ends.
struct StartsSolution {
  struct Outcome {
    std::uint64_t starts = 0;
    /// One such start, or empty.
    std::string example;
  };

  std::string game;
  Outcome first_wins;
  Outcome draws;
  Outcome second_wins;
  std::uint64_t positions = 0;
  SolveMethod method = SolveMethod::ScoreTable;
  bool checked = false;

  [[nodiscard]] std::uint64_t starts() const {
    return first_wins.starts + draws.starts + second_wins.starts;
  }
};

/// Where the result of `solve` goes. A request calls one of the three.
struct SolveOutput {
  std::function<void(const Query&, const Solution&)> show;
  ShowResult<StartsSolution> show_starts;
  /// Lets a person play against the solver.
  std::function<void(Query, SolveSession&)> play;
};

using FindStrategy = std::function<std::string(solver::Oracle&, const solver::Resources&)>;

/// Shows the solution, or has the game played, as the options say.
void run_query(Query query, Problem problem, const SolveOptions& options, const FrontEnd& front,
               const SolveOutput& output, const FindStrategy& find_strategy = {});

[[nodiscard]] Document document_of(std::string_view move, solver::Score score);
[[nodiscard]] Document document_of(const Query& query, const Solution& solution);
[[nodiscard]] Document document_of(const StartsSolution& solution);

/// The numbers in `text`, whatever stands between them.
[[nodiscard]] std::vector<std::string> numbers_in(std::string_view text);

}  // namespace golad::commands
