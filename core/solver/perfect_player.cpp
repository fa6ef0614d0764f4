#include "core/solver/perfect_player.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/game/setup/start.h"
#include "core/solver/analysis.h"
#include "core/solver/games/small_golad.h"

namespace golad::solver {
namespace {

/// This limit is for plain Life with dead edges.
constexpr int kMostCellsOfQuickSearch = 25;

/// The loser delays as long as possible, so a win that the limit cuts short cannot be had sooner.
Score within_round_limit(Score score, const Snapshot& snapshot) {
  if (snapshot.settings.round_limit == 0 || score.is_draw()) return score;
  return score.plies() <= snapshot.standing.turns_left(snapshot.settings) ? score : Score();
}

}  // namespace

std::optional<std::string> why_not_solvable(const Settings& settings) {
  const bool search_is_quick = settings.size.cells() <= kMostCellsOfQuickSearch &&
                               SmallGolad::is_plain_life(settings) &&
                               settings.automaton.edges == Edges::Dead;
  if (search_is_quick || SmallGolad::table_is_quick(settings) ||
      !settings.automaton.rule.is_life_like()) {
    return SmallGolad::objection_to(settings);
  }
  return fmt::format(
      "a {} board is too large to solve while you wait: the limit is 5x5 for Life, "
      "4x4 on a torus, and 4x3 with gray cells or another rule",
      to_string(settings.size));
}

Snapshot::Snapshot(const Game& game)
    : settings(game.settings()),
      played(game.turns().data(), game.turns().data() + game.played()),
      standing(game.standing()) {}

struct PerfectPlayer::SolvedGame {
  SolvedGame(SmallGolad rules, bool by_table)
      : game(std::move(rules)),
        by_table(by_table),
        oracle(by_table ? make_table_oracle(game) : make_search_oracle(game, Precision::Plies)) {}

  /// Best play never comes back to a position that is not a draw. But if the players already have,
  /// one more visit would end the game.
  bool repetition_matters(std::span<const WordPosition> history, const Resources& resources) {
    Keys repeated;
    for (const WordPosition position : history) {
      if (std::ranges::count(history, position) > 1)
        repeated.push_back(game.rules().key_of(position));
    }
    return !std::ranges::all_of(oracle->scores(repeated, resources), &Score::is_draw);
  }

  GameOf<SmallGolad> game;
  bool by_table;
  std::unique_ptr<Oracle> oracle;
};

PerfectPlayer::PerfectPlayer() = default;
PerfectPlayer::~PerfectPlayer() = default;

std::optional<RatedTurns> PerfectPlayer::advise(const Snapshot& snapshot,

                                                const WorkContext& context) {
  const Settings& settings = snapshot.settings;
  if (const auto reason = why_not_solvable(settings)) throw BadInput(*reason);
  if (snapshot.standing.result) return RatedTurns{};

  SmallGolad rules(settings);
  const std::vector history =
      rules.history(rules.position_of(make_start(settings), Cell::Red), snapshot.played);
  // Where a search is quick at all, it is the quicker.
  const bool by_table =
      !SmallGolad::is_plain_life(settings) || settings.automaton.edges == Edges::Wrap;
  if (!solved_ || solved_->game.name() != rules.name() || solved_->by_table != by_table) {
    solved_ = std::make_unique<SolvedGame>(std::move(rules), by_table);
  }

  const Resources resources{.context = context};
  try {
    const Node node = solved_->game.node_of(history.back());
    RatedTurns advice;
    for (const RatedChoice& choice :
         analyze(solved_->game, *solved_->oracle, node, resources).choices) {
      advice.turns.push_back({parse_turn(choice.move), within_round_limit(choice.score, snapshot)});
    }
    if (settings.repetition_draws && solved_->repetition_matters(history, resources.part(1, 1))) {
      advice.caveat =
          "A position has come up twice, so a win that leads through it would be a draw.";
    }
    return advice;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace golad::solver
