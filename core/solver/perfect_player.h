#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/game/game.h"
#include "core/platform/work_context.h"
#include "core/solver/score.h"

// Exact answers about a small `Game`, for a front end.

namespace golad::solver {

/// Why a game with these settings cannot be solved within a few seconds, or nothing if it can.
[[nodiscard]] std::optional<std::string> why_not_solvable(const Settings& settings);

/// A game as its current turn began. It is a value, so it can go to another thread.
struct Snapshot {
  explicit Snapshot(const Game& game);

  Settings settings;
  std::vector<Turn> played;
  Standing standing;
};

struct RatedTurn {
  Turn turn;
  /// The score is for the player who makes the turn, which is the first of its plies. A win or a
  /// loss that the round limit would cut short is a draw.
  Score score;
};

struct RatedTurns {
  /// Every legal turn, best first, with a birth's sacrifices in reading order. None once the game
  /// is over.
  std::vector<RatedTurn> turns;
  /// A sentence if the scores may not hold in this very game, which the repetition rule can cause.
  std::optional<std::string> caveat;
};

/// Keeps what it has worked out for as long as the board's size and the rules stay the same, so
/// that later positions take little time or none. Any thread may use it, one at a time.
class PerfectPlayer {
 public:
  PerfectPlayer();
  ~PerfectPlayer();

  /// Rates every turn, or gives nothing if it was stopped. Throws `BadInput` with the answer of
  /// `why_not_solvable`, if that has one. It works on every core, and leaves the clock aside.
  [[nodiscard]] std::optional<RatedTurns> advise(const Snapshot& snapshot,

                                                 const WorkContext& context = {});

 private:
  struct SolvedGame;
  std::unique_ptr<SolvedGame> solved_;
};

}  // namespace golad::solver
