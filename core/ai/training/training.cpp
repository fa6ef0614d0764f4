#include "core/ai/training/training.h"

#include "core/ai/evaluation/forecast.h"
#include "core/ai/training/regression.h"
#include "core/ai/training/self_play.h"
#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/base/vector_of.h"

namespace golad::ai {
namespace {

/// How much of a position's target comes from further on than the next turn's search.
constexpr double kTrust = 0.93;
constexpr double kRidge = 5e-6;

/// The terms in the order of `numbers_in`, for the player who has just moved.
std::vector<float> inputs_of(const Game& game) {
  const Settings& settings = game.settings();
  const Board board = game.position().board();
  const int next = game.standing().mover;
  const MeasureOptions options{kernel_for(settings.automaton.rule, 2, board.has(Cell::Gray)),
                               1U << (1 - next), 1U << next, 0};
  Measures measures;
  measure(SmallBoard::of(board, settings.automaton.edges), Cell::Dead, std::array<Flips, 1>{},
          options, measures);
  Weights inputs;
  for (int at = 0; at < kMeasures; ++at) {
    inputs.measures[at] = Terms::of(measures.ours[at][0], measures.theirs[at][0]);
  }
  const auto& seats = game.standing().seats;
  inputs.our_bank = inputs.measures[0].scarcity * worth_of_bank(seats[1 - next].banked);
  inputs.their_bank = inputs.measures[0].scarcity * worth_of_bank(seats[next].banked);
  inputs.bias = 1;
  return vector_of(numbers_in(inputs), [](const float* number) { return *number; });
}

/// Turns each example's own search result into a blend of those after it, the last being the
/// result of the game. That is far less noisy than the result alone.
void look_back(std::vector<Example>& game, std::vector<Example>& examples) {
  double target = game.back().chance;
  for (std::size_t turn = game.size() - 1; turn > 0; --turn) {
    target = 1 - (kTrust * target + (1 - kTrust) * game[turn].chance);
    examples.push_back({std::move(game[turn - 1].inputs), target});
  }
  game = {};
}

Weights first_weights() {
  Weights weights;
  for (Terms& terms : weights.measures) terms.share = 0.5F;
  return weights;
}

}  // namespace

Weights train(const Training& training, const WorkContext& context) {
  if (!SmallBoard::can_hold(training.settings.size))
    throw BadInput("weights are for boards of up to 32x32, not " +
                   to_string(training.settings.size));
  // Equal players draw most games that have a round limit, and a draw teaches nothing.
  Settings settings = training.settings;
  settings.limit_result = LimitResult::Population;
  Style style{first_weights()};
  style.root = {.births = 256, .kept = 16, .most_actions = 256, .beam = 2};
  std::int64_t done = 0;
  for (int round = 0; round < training.effort.rounds; ++round) {
    std::vector<std::vector<Example>> games(training.effort.games);
    std::vector<Example> examples;
    play_series({
        .first = done,
        .end = done + training.effort.games,
        .threads = training.threads,
        .pairing =
            [&](std::int64_t number) {
              return Pairing{with_start(settings, training.seed, number),
                             {style, style},
                             training.effort.nodes};
            },
        .moved =
            [&](std::int64_t number, const Game& game, const TurnAdvice& advice) {
              const int mover = game.standing_after(game.played() - 1).mover;
              games[number % training.effort.games].push_back(
                  {inputs_of(game), advice.chances[mover]});
            },
        .ended =
            [&](std::int64_t number, const Standing&, std::size_t) {
              look_back(games[number % training.effort.games], examples);
              ++done;
            },
        .tick =
            [&] { context.report(ratio(done, training.effort.rounds * training.effort.games)); },
    });
    const std::vector numbers = numbers_in(style.weights);
    const std::vector fitted = fit_log_odds(examples, numbers.size(), kRidge);
    for (std::size_t at = 0; at < numbers.size(); ++at)
      *numbers[at] = static_cast<float>(fitted[at]);
  }
  return style.weights;
}

}  // namespace golad::ai
