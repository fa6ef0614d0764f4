#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/ai/review/fault.h"
#include "core/game/level.h"
#include "core/game/standing.h"
#include "core/game/strikes/strike.h"
#include "core/platform/work_context.h"

// All that a front end needs of the AI. docs/ai.md says how it plays.

namespace golad {
class Game;
struct Record;
}  // namespace golad

namespace golad::ai {

inline constexpr std::size_t kRememberedTurns = 64;

/// A game at one moment. It shares nothing that the `Game` changes, so any thread may use it.
struct Situation {
  Settings settings;
  /// The standing as the turn began.
  Standing standing;
  /// The board with the staged actions made.
  std::shared_ptr<const Board> board;
  std::vector<Action> staged;
  /// Recent positions that it would be a step towards a draw to repeat.
  std::vector<Standing> earlier;
  /// The actions of the turn before.
  std::vector<Action> last_actions{};
};

/// A situation costs one copy of the board.
[[nodiscard]] Situation situation_of(const Game& game);

/// Whether the game is searched turn by turn, which takes a board of up to 32×32 and a rule of
/// range 1.
[[nodiscard]] bool is_searched(const Settings& settings);

/// Each player's chance to win, with a draw shared equally. They add up to 1.
using Chances = std::array<double, kMaxColors>;

/// Thinking ends at the first limit that it meets, and with none given, after `seconds_for_turn`.
/// The ranks below master also have a limit on nodes of their own.
struct ThinkRequest {
  Level level = Level::Master;
  /// The time to think, or 0 for no limit.
  double seconds = 0;
  /// Positions to weigh, or 0 for no limit. With only this limit, the answer repeats exactly.
  std::int64_t nodes = 0;
  std::uint64_t seed = 1;
  /// More threads are used only where there is no limit on nodes.
  int threads = 1;
  /// A stop brings the best turn so far, which is still legal.
  WorkContext context{};
};

struct TurnAdvice {
  /// The actions to add to those staged before the turn ends. With none staged, it may be a swap.
  Turn turn;
  /// The chances if that turn is played.
  Chances chances{};
  /// In a game for land, good places for its first seed, the best first.
  std::vector<Point> places{};
  /// The strikes among the actions.
  std::vector<Strike> strikes{};

  std::int64_t nodes = 0;
  /// In a game that is searched, the turn's value as the evaluation gives it.
  float score = 0;
};

/// In a game that is over, the advice is a pass and the result.
[[nodiscard]] TurnAdvice think(const Situation& situation, const ThinkRequest& request);

/// How long to think with this much on the clock, when each turn adds `bonus`. All in seconds.
/// Games are decided early, so it spends the bank early, but keeps enough for a busy machine.
[[nodiscard]] double seconds_to_spend(double left, double bonus);
/// What the player to move can afford, given the clock if there is one. At most 1.5.
[[nodiscard]] double seconds_for_turn(const Situation& situation);

/// Sets the limits of a seat that the AI plays. They are nodes, so that a slow machine fields the
/// same opponent as a quick one. Only a clock, or a very slow turn, cuts them short.
void limit_by_rank(ThinkRequest& request, const Situation& situation);

/// A short look, for an evaluation bar: milliseconds on a small board, and always the same answer.
[[nodiscard]] Chances evaluate(const Situation& situation, const WorkContext& context = {});

/// A turn that cost its player much of their chance.
struct Swing {
  /// Its index in the game's turns.
  std::size_t turn = 0;
  int player = 0;
  /// The chance that was lost, from 0 to 1.
  double loss = 0;
  Turn better;
  /// How the next player could make use of it. None if the game was over.
  Turn refutation;
  /// Why it was bad. There is at least one.
  std::vector<Fault> faults{};
};

struct Review {
  /// The chances after 0, 1, 2, ... turns: one more than there are turns, unless it was stopped.
  std::vector<Chances> chances;
  std::vector<Swing> swings;
};

/// So many nodes take about 30 ms a turn.
inline constexpr std::int64_t kReviewNodes = 600'000;

/// Goes through `record_of(game)`, finished or not.
[[nodiscard]] Review review(const Record& record, const WorkContext& context = {},
                            std::int64_t nodes = kReviewNodes);

}  // namespace golad::ai
