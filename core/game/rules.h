#pragma once

#include <concepts>
#include <functional>

#include "core/game/standing.h"

// The rules of the game, for any kind of board. A turn is each of its actions checked and made, and
// then the turn itself checked and ended.

namespace golad {

inline constexpr int kOccurrencesForDraw = 3;

/// Why something cannot be played.
struct Foul {
  enum class Kind : std::uint8_t {
    GameOver,
    NoActionsLeft,
    OffBoard,
    NotLive,
    NotDead,
    NotOwn,
    SameSacrifice,
    MustAct,
    AlreadyOut,
    OutOfTime,
    NoSwap,
    TooManyTurns,
  };

  Kind kind;
  Point cell;

  friend bool operator==(const Foul&, const Foul&) = default;
};

/// "cell 3,4 is already dead".
[[nodiscard]] std::string to_string(const Foul& foul);

/// A game has no more turns than memory is sure to hold, so that its record opens again.
[[nodiscard]] std::size_t most_turns();

/// What actions need of a board. `Board`, `Position` and `ai::SmallBoard` all have it.
template <class AnyBoard>
concept GameBoard = requires(AnyBoard board, Point point, Cell cell) {
  { board.bounds() } -> std::same_as<Rect>;
  { board.at(point) } -> std::same_as<Cell>;
  board.set(point, cell);
};

/// Checks the next action of a turn that has `made` so many on `board`.
[[nodiscard]] std::optional<Foul> check_action(const Action& action, std::int64_t made,
                                               const GameBoard auto& board,
                                               const Standing& standing, const Settings& settings) {
  using enum Foul::Kind;
  if (standing.result) return Foul{GameOver, {}};
  if (made >= standing.actions_held(settings)) return Foul{NoActionsLeft, {}};
  const Point target = action.target;
  const auto [first, second] = action.sacrifices.value_or(std::array{target, target});
  for (const Point cell : {target, first, second}) {
    if (!board.bounds().contains(cell)) return Foul{OffBoard, cell};
  }
  const bool is_dead = board.at(target) == Cell::Dead;
  if (!action.sacrifices) return is_dead ? std::optional(Foul{NotLive, target}) : std::nullopt;
  if (!is_dead) return Foul{NotDead, target};
  for (const Point cell : {first, second}) {
    if (board.at(cell) != standing.color_to_move()) return Foul{NotOwn, cell};
  }
  return first == second ? std::optional(Foul{SameSacrifice, first}) : std::nullopt;
}

/// Makes a legal action, and gives what the board's `set` gives for the target.
auto make_action(const Action& action, Cell mover, GameBoard auto& board) {
  if (!action.sacrifices) return board.set(action.target, Cell::Dead);
  for (const Point cell : *action.sacrifices) board.set(cell, Cell::Dead);
  return board.set(action.target, mover);
}

/// A `Turn` with only the number of its actions, which is all that matters once they are made.
struct TurnOutline {
  std::int64_t actions = 0;
  Turn::Kind kind = Turn::Kind::Play;
  std::optional<int> player{};
  std::int64_t milliseconds = 0;
};

[[nodiscard]] std::optional<Foul> check_turn(const TurnOutline& turn, const Standing& standing,
                                             const Settings& settings);

/// Steps the board on, and counts it.
using StepBoard = std::function<Population(std::int64_t generations)>;

/// Ends a legal turn whose actions, or swap, the board already shows. It calls `step` for the
/// turn's generations, and again for the final ones. Repetition is left to the caller, who has the
/// history.
[[nodiscard]] Standing standing_after_turn(const TurnOutline& turn, const Standing& before,
                                           const Settings& settings, const StepBoard& step);

/// Two positions count as the same if they agree in this: the checksum, the mover and the banks.
using RepetitionKey = std::array<std::uint64_t, 2 + kMaxColors>;
[[nodiscard]] RepetitionKey repetition_key(const Standing& standing);

/// The draw, if any, when a position comes up for the nth time.
[[nodiscard]] inline std::optional<Result> result_of_repetition(std::int64_t occurrences,
                                                                const Settings& settings) {
  if (!settings.repetition_draws || occurrences < kOccurrencesForDraw) return std::nullopt;
  return Result{std::nullopt, Result::Reason::Repetition};
}

}  // namespace golad
