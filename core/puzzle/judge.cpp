#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/puzzle/proof/lines.h"
#include "core/puzzle/puzzle.h"

namespace golad::puzzle {

namespace {

using Kind = Judgement::Kind;

/// Far more than a mined puzzle takes. It bounds the time and memory that somebody's file can ask.
constexpr std::int64_t kMostJudgingSteps = 10'000'000;
/// A turn may cost this much chance and be as good as the best. A review's swings cost more.
constexpr double kForgivenLoss = 0.1;

std::string turns_in_words(int turns) {
  constexpr std::array kCounts{"one turn", "two turns", "three turns"};
  return turns >= 1 && turns <= std::ssize(kCounts) ? kCounts[turns - 1] : counted(turns, "turn");
}

/// "a kill at 3,4 and a birth at 1,1".
std::string in_words(const Turn& turn) {
  if (turn.kind == Turn::Kind::Swap) return "a swap";
  if (turn.actions.size() > 2) return counted(turn.actions.size(), "action");
  if (turn.actions.empty()) return "a pass";
  return join(turn.actions, " and ", [](const Action& action) {
    return (action.sacrifices ? "a birth at " : "a kill at ") + to_string(action.target);
  });
}

std::string mover_of(const Game& game) {
  return capitalized(name_of(game.standing().color_to_move()));
}

int plies_left(const Puzzle& puzzle, std::span<const Turn> played) {
  return plies_for(puzzle.turns) - static_cast<int>(played.size());
}

/// The solver's turn has ended the game.
Judgement judge_ending(const Result& result, Cell solver) {
  if (result.winner == solver) return {Kind::Solved, {}, "Solved. You have won."};
  return {Kind::Wrong, {}, result.winner ? "That loses the game at once." : "That only draws."};
}

/// The turns as far as the game lasts, since a proof's line may run into a draw by repetition.
std::vector<Turn> playable_part(std::vector<Turn> turns, Game& game) {
  std::size_t count = 0;
  while (count < turns.size() && !game.play(turns[count])) ++count;
  turns.resize(count);
  return turns;
}

Judgement refute(Prover& prover, Game& game, int plies) {
  const std::string defender = mover_of(game);
  const std::vector line = refuting_line(prover, packed_position_of(game), plies);
  const std::vector turns = turns_of(line);
  const PackedPosition end = line.size() % 2 == 0 ? line.back().next : line.back().next.reversed();
  std::string remark = fmt::format("{} answers with {}, and ", defender, in_words(turns.front()));
  if (end.theirs == 0 && end.mine != 0) {
    remark += "wins.";
  } else if (end.live() == 0 && line.size() == 1) {
    remark += "draws, as the last cells all die.";
  } else if (plies > 1) {
    remark += fmt::format("you cannot force a win in the {} left.", turns_in_words(plies / 2));
  } else {
    remark += "is still alive.";
  }
  return {Kind::Wrong, playable_part(turns, game), remark};
}

Judgement judge_by_proof(Game& game, int plies, const WorkContext& context) {
  const PackedPosition position = packed_position_of(game);
  Prover prover(PackedGame(game.settings()), kMostJudgingSteps, context);
  const std::string defender = mover_of(game);
  if (!prover.is_lost(position, plies)) return refute(prover, game, plies);
  const Outcome reply = prover.best_defence(position, plies);
  if (reply.next.is_over())
    return {Kind::Solved, {Turn{}}, fmt::format("Solved. {} cannot keep a cell alive.", defender)};
  const Turn turn = turn_of(reply.change);
  return {Kind::Right,
          {turn},
          fmt::format("Right. {} holds out longest with {}.", defender, in_words(turn))};
}

/// The review's own search, so that the turn which it found bad is found bad again.
ai::TurnAdvice advice_for(const Game& game, const WorkContext& context) {
  ai::TurnAdvice advice =
      ai::think(ai::situation_of(game), {.nodes = ai::kReviewNodes, .context = context});
  context.check();
  return advice;
}

Judgement judge_by_chances(const Puzzle& puzzle, const Game& game, const WorkContext& context) {
  const Standing best = game_after(puzzle, puzzle.solution).standing();
  if (repetition_key(best) == repetition_key(game.standing()))
    return {Kind::Solved, {}, "Solved. That is the best turn that the AI found."};
  const Game before = replay(puzzle.record);
  const int solver = before.standing().mover;
  const double hoped = advice_for(before, context).chances[solver];
  const ai::TurnAdvice reply = advice_for(game, context);
  if (reply.chances[solver] >= hoped - kForgivenLoss)
    return {Kind::Solved, {}, "Solved. That is about as good as the best turn that the AI found."};
  if (const auto& result = game.standing().result)
    return judge_ending(*result, player_color(solver));
  return {
      Kind::Wrong,
      {reply.turn},
      fmt::format("{} answers with {}, and your chance falls from {:.0f}% to {:.0f}%.",
                  mover_of(game), in_words(reply.turn), 100 * hoped, 100 * reply.chances[solver])};
}

}  // namespace

Puzzle puzzle_of_blunder(const Record& game, const ai::Swing& swing) {
  if (!ai::is_searched(game.settings))
    throw BadInput("only a game on a small board, and not under Larger than Life, has puzzles");
  if (swing.turn >= game.turns.size()) throw BadInput("the game has no such turn");
  Puzzle puzzle{.solution = {swing.better}};
  Settings& settings = puzzle.record.settings = game.settings;
  settings.ai = {};
  settings.clock_seconds = settings.bonus_seconds = 0;
  puzzle.record.turns = game.turns;
  puzzle.record.turns.resize(swing.turn);
  return puzzle;
}

Game game_after(const Puzzle& puzzle, std::span<const Turn> played) {
  Game game = replay(puzzle.record);
  for (const Turn& turn : played) play_or_refuse(game, turn);
  return game;
}

std::string goal_of(const Puzzle& puzzle) {
  const std::string solver = mover_of(replay(puzzle.record));
  if (!puzzle.is_proved) return solver + " to move. Find a better turn than was played.";
  const bool is_rescue = std::ranges::count(puzzle.themes, Theme::Rescue) > 0;
  return fmt::format("{} to move{} and win in {}.", solver, is_rescue ? ", save the game" : "",
                     turns_in_words(puzzle.turns));
}

Judgement judge(const Puzzle& puzzle, std::span<const Turn> played, const WorkContext& context) {
  if (played.size() % 2 == 0 || plies_left(puzzle, played) < 0)
    throw BadInput("only one of the solver's turns in the puzzle can be judged");
  Game game = game_after(puzzle, played);
  if (played.back().kind != Turn::Kind::Play && played.back().kind != Turn::Kind::Swap)
    return {Kind::Wrong, {}, "A puzzle is solved on the board."};
  if (!puzzle.is_proved) return judge_by_chances(puzzle, game, context);
  if (const auto& result = game.standing().result)
    return judge_ending(*result, game.standing_after(puzzle.record.turns.size()).color_to_move());
  return judge_by_proof(game, plies_left(puzzle, played), context);
}

Turn hint(const Puzzle& puzzle, std::span<const Turn> played, const WorkContext& context) {
  if (played.empty()) return puzzle.solution.front();
  const Game game = game_after(puzzle, played);
  if (puzzle.is_proved && played.size() % 2 == 0 && !game.standing().result) {
    Prover prover(PackedGame(game.settings()), kMostJudgingSteps, context);
    if (const auto win = prover.fastest_win(packed_position_of(game), plies_left(puzzle, played)))
      return turn_of(win->change);
  }
  throw BadInput("no turn solves the puzzle from here");
}

}  // namespace golad::puzzle
