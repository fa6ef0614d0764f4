#include "core/ai/training/network_training.h"

#include <fmt/core.h>

#include <cmath>
#include <deque>

#include "core/ai/network/inference.h"
#include "core/ai/network/network_file.h"
#include "core/ai/search/proposer.h"
#include "core/ai/small/small_game.h"
#include "core/ai/training/network_learner.h"
#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/board/soup.h"
#include "core/platform/parallel.h"

namespace golad::ai {
namespace {

/// A game that is still going on after so many turns is judged by its last search.
constexpr std::int64_t kLongestLesson = 90;
/// Equal players seldom finish a game on the larger boards, and a draw teaches nothing. So a value
/// is taken as if the game might end in a count after each turn, with this chance.
constexpr double kChanceOfCount = 0.025;
/// What that count is worth if one side has nearly all cells. A win is worth 1, and so is sought.
constexpr double kWorthOfCount = 0.7;
/// How much of a position's target comes from further on than the next turn's search.
constexpr double kForesight = 0.7;
/// One turn in so many is a careless one, so that the network also meets what it would not choose.
constexpr int kCarelessTurns = 8;
constexpr double kPassesEachRound = 2.5;
constexpr double kFirstRate = 2e-3;
constexpr Breadth kLessonBreadth{.births = 96, .kept = 12, .most_actions = 4};
constexpr std::size_t kRememberedRounds = 10;
/// The remembered rounds of so many games on the larger boards take about 3 GiB.
constexpr std::int64_t kMostGamesInRound = 2000;
constexpr std::size_t kExamplesInBatch = 512;

/// Two games in three are of `settings`, and the others of any kind that its network is for. Most
/// mirrored starts give way to ones that are random all over, as even starts are.
Settings lesson_settings(Settings settings, Random& random) {
  settings.round_limit = 0;
  settings.seed = random.bits();
  if (random.between(0, 2) == 0) {
    const SideRange sides = sides_of_network(settings.size);
    settings.size.width = random.between(sides.least, sides.most);
    settings.size.height = random.between(sides.least, sides.most);
    settings.passing = random.any_of(std::array{Passing::Forbidden, Passing::Free, Passing::Bank});
    settings.start = StartKind::Mirrored;
    settings.density = ratio(random.between(25, 50), 100);
  }
  if (settings.start == StartKind::Mirrored && random.between(0, 3) != 0)
    settings.start_from(make_soup(settings.size, 2, {settings.density, settings.seed}));
  return settings;
}

/// The position for the player who has just moved.
NetworkInput input_of(const SmallGame& game, const Settings& settings, const cpu::Kernel& kernel) {
  const int next = game.standing().mover;
  const auto& seats = game.standing().seats;
  Measures measures;
  std::array<Outlook, 1> outlook;
  measure(game.board(), Cell::Dead, std::array<Flips, 1>{},
          {kernel, 1U << (1 - next), 1U << next, 0}, measures, outlook);
  NetworkInput input;
  prepare_input(outlook[0], measures, 0,
                {settings.size,
                 {worth_of_bank(seats[1 - next].banked), worth_of_bank(seats[next].banked)},
                 settings.passing == Passing::Bank},
                input);
  input.squares.shrink_to_fit();
  return input;
}

/// Plays one game, and gives each of its positions with the chance that the searches after it
/// found.
std::vector<NetworkExample> play_lesson(const Training& training, std::int64_t number,
                                        const Style& style) {
  Random random(training.seed, number);
  Situation situation{lesson_settings(training.settings, random), {}, {}, {}, {}};
  const Settings& settings = situation.settings;
  if (settings.pattern && !(settings.pattern->has(Cell::Red) && settings.pattern->has(Cell::Blue)))
    return {};
  const cpu::Kernel kernel = kernel_for(settings.automaton.rule, 2, false);
  Style careless = style;
  careless.network = nullptr;
  careless.nodes = 1;
  careless.noise = 0.3F;

  /// What the player to move made of a position: from -1 to 1, and whether they then kept to it.
  struct Verdict {
    double value;
    bool is_followed;
    /// Their lead in cells, as a share of all.
    double lead;
  };
  std::vector<NetworkExample> examples;
  std::vector<Verdict> verdicts;
  SmallGame game(settings);
  while (!game.standing().result && game.turns() < kLongestLesson) {
    situation.standing = game.standing();
    situation.board = std::make_shared<const Board>(game.board().to_board());
    const ThinkRequest request{.nodes = training.effort.nodes, .seed = random.bits()};
    const TurnAdvice advice = think(situation, request, style);
    const bool is_followed = random.between(1, kCarelessTurns) != 1 || is_decided(advice.score);
    if (game.turns() > 0) {
      examples.push_back({input_of(game, settings, kernel)});
      const Population& cells = game.standing().population;
      const double share =
          cells[game.standing().color_to_move()].roughly() / cells.total().roughly();
      verdicts.push_back({std::tanh(advice.score / 2.0), is_followed, 2 * share - 1});
    }
    game.play((is_followed ? advice : think(situation, request, careless)).turn.actions, settings,
              kernel);
  }

  // The value of the position after the one in hand, for the player who made it.
  std::optional<double> later;
  for (std::size_t turn = examples.size(); turn-- > 0;) {
    const auto [value, is_followed, lead] = verdicts[turn];
    const double played_on = later && is_followed ? std::lerp(value, *later, kForesight) : value;
    later = -std::lerp(played_on, kWorthOfCount * lead, kChanceOfCount);
    examples[turn].chance = static_cast<float>(*later + 1) / 2;
  }
  return examples;
}

}  // namespace

std::shared_ptr<const Network> train_network(const Training& training, const WorkContext& context) {
  if (!suits_network(training.settings))
    throw BadInput("a network is for the presets ios, web and riddles");
  if (training.effort.games > kMostGamesInRound) {
    throw BadInput(fmt::format("a network's round has {} games at most; give it more rounds",
                               kMostGamesInRound));
  }
  NetworkLearner learner(training.seed);
  Style style{fitted_weights(training.settings)};
  style.root = style.inner = kLessonBreadth;

  Random random(training.seed);
  std::deque<std::vector<std::vector<NetworkExample>>> rounds;
  for (int round = 0; round < training.effort.rounds; ++round) {
    if (rounds.size() == kRememberedRounds) rounds.pop_front();
    auto& games = rounds.emplace_back(training.effort.games);
    const int threads = threads_or_all(training.threads);
    parallel_for(training.effort.games, threads, [&](std::int64_t game, int thread) {
      if (thread == 0)
        context.report((round + ratio(game, training.effort.games)) / training.effort.rounds);
      games[game] = play_lesson(training, round * training.effort.games + game, style);
    });

    std::vector<const NetworkExample*> examples;
    for (const auto& each_round : rounds) {
      for (const auto& game : each_round) {
        for (const NetworkExample& example : game) examples.push_back(&example);
      }
    }
    const double rate = kFirstRate * (1 - ratio(round, training.effort.rounds));
    std::vector<const NetworkExample*> batch(kExamplesInBatch);
    const auto batches = static_cast<std::int64_t>(
        std::ceil(kPassesEachRound * ratio(examples.size(), rounds.size()) / kExamplesInBatch));
    for (std::int64_t done = 0; done < batches; ++done) {
      context.check();
      for (const NetworkExample*& example : batch) example = random.any_of(examples);
      learner.learn(batch, static_cast<float>(rate));
    }
    style.network = learner.rounded();
  }
  return style.network;
}

}  // namespace golad::ai
