#include "core/puzzle/mining/miner.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <limits>
#include <optional>
#include <set>

#include "core/ai/search/style.h"
#include "core/base/arithmetic.h"
#include "core/base/random.h"
#include "core/board/transform.h"
#include "core/platform/parallel.h"
#include "core/puzzle/mining/appraisal.h"
#include "core/puzzle/mining/tactic_finder.h"
#include "core/puzzle/puzzle_file.h"

namespace golad::puzzle {

namespace {

/// What a puzzle of some number is to be.
struct Order {
  int turns;
  /// The theme that it should have.
  std::optional<Theme> theme{};
};

/// Puzzles take these orders in turn, and the sides too. The two counts share no factor, so each
/// order meets each side.
// clang-format off
constexpr std::array<Order, 25> kOrders{{
    {1},                       {2}, {3}, {1, Theme::Steal},      {2, Theme::Rescue},
    {1},                       {2}, {3}, {1, Theme::DoubleBlow}, {2},
    {1, Theme::FreeSacrifice}, {2}, {3}, {1, Theme::Rescue},     {2, Theme::Block},
    {1},                       {2}, {3}, {2, Theme::DoubleBlow}, {2, Theme::Rescue},
    {1, Theme::Takeover},      {2}, {3}, {2},                    {3},
}};
// clang-format on
constexpr int kShortestSide = 5;
constexpr int kSides = kLongestSide - kShortestSide + 1;

/// A position whose whole proof takes more is passed over. Judging a turn is a part of that proof.
constexpr std::int64_t kMostProofSteps = 4'000'000;
constexpr int kLongestGame = 40;
/// A thin start comes sooner to the few cells that a puzzle has.
constexpr double kStartCellsPerRow = 2.5;

/// Quick and a little careless, so that it makes many games and leaves chances in them.
ai::Style miners_style(const Settings& settings) {
  ai::Style style{ai::fitted_weights(settings)};
  style.noise = 0.2F;
  style.root = {.births = 96, .kept = 8, .most_actions = 2, .beam = 1};
  style.inner = {.births = 32, .kept = 4, .most_actions = 2, .beam = 1};
  return style;
}
constexpr std::int64_t kMinersNodes = 600;

/// Few enough cells to take in, and enough that there is something to find.
bool is_readable(const PackedPosition& position, const PackedGame& game, std::int64_t side) {
  const int cells = count_of(position.live());
  return cells >= side + 1 && cells <= 2 * side + 4 && count_of(position.mine) >= 2 &&
         count_of(position.theirs) >= 3 && count_of(game.stepped(position).theirs) >= 2;
}

/// Searches the games of one number, which depend on nothing but it and the seed.
class Prospector {
 public:
  Prospector(int number, std::uint64_t seed)
      : number_(number), order_(kOrders[(number - 1) % kOrders.size()]), random_(seed, number) {
    const int side = kShortestSide + (number - 1) % kSides;
    settings_.size = {side, side};
    settings_.density = std::min(settings_.density, kStartCellsPerRow / side);
    settings_.passing = order_.theme == Theme::DoubleBlow ? Passing::Bank : Passing::Free;
  }

  /// Nothing after a stop. It calls `tick` for each game.
  std::optional<Puzzle> next_puzzle(const WorkContext& context, const std::function<void()>& tick) {
    std::optional<Puzzle> puzzle;
    while (!puzzle && !context.is_stopped()) {
      tick();
      if (++games_ > patience()) order_.theme.reset();
      puzzle = search_game();
    }
    return puzzle;
  }

 private:
  /// The games after which any theme will do, since some are too rare on large boards.
  [[nodiscard]] std::int64_t patience() const {
    if (order_.theme == Theme::DoubleBlow) return std::numeric_limits<std::int64_t>::max();
    return order_.theme == Theme::Rescue ? 2000 : 500;
  }

  std::optional<Puzzle> search_game() {
    settings_.seed = random_.bits();
    const ai::Style style = miners_style(settings_);
    Game game(settings_, cpu_loader(1));
    std::vector<PackedPosition> positions{packed_position_of(game)};
    while (!game.standing().result && game.played() < kLongestGame) {
      const ai::ThinkRequest request{.nodes = kMinersNodes, .seed = random_.bits()};
      play_or_refuse(game, ai::think(ai::situation_of(game), request, style).turn);
      positions.push_back(packed_position_of(game));
      const std::size_t ply = game.played() - 1;
      // The record begins where nothing was banked yet.
      const std::size_t lead_in = positions[ply].my_bank > 0 ? kLongestLeadIn : 0;
      const PackedPosition& start = positions[ply - lead_in];
      if (start.my_bank + start.their_bank + positions[ply].their_bank > 0) continue;
      std::optional puzzle = examine(positions[ply], positions[ply + 1]);
      if (!puzzle) continue;
      puzzle->number = number_;
      puzzle->record.settings.passing = settings_.passing;
      puzzle->record.settings.start_from(board_of(start, settings_.size));
      for (std::size_t turn = ply - lead_in; turn < ply; ++turn)
        puzzle->record.turns.push_back(game.turns()[turn]);
      return puzzle;
    }
    return std::nullopt;
  }

  /// `played` is what the AI made of `position`.
  [[nodiscard]] std::optional<Puzzle> examine(const PackedPosition& position,
                                              const PackedPosition& played) const {
    const PackedGame game(settings_);
    if (!is_readable(position, game, settings_.size.width)) return std::nullopt;
    Prover prover(game, kMostProofSteps);
    try {
      if (!is_promising(prover, position, played)) return std::nullopt;
      std::optional puzzle = appraise(prover, position, order_.turns);
      if (puzzle && order_.theme && std::ranges::count(puzzle->themes, *order_.theme) == 0)
        return std::nullopt;
      return puzzle;
    } catch (const TooCostly&) {
      return std::nullopt;
    }
  }

  /// Cheap tests that most positions fail.
  [[nodiscard]] bool is_promising(Prover& prover, const PackedPosition& position,
                                  const PackedPosition& played) const {
    constexpr int kFewCells = 7;
    constexpr int kMostCellsLeft = 5;
    const int plies = plies_for(order_.turns) - 1;
    if (order_.theme == Theme::Rescue && !is_behind(prover.game(), position)) return false;
    if (order_.theme == Theme::DoubleBlow) {
      if (position.my_bank + order_.turns != 2) return false;
      return order_.turns == 1 ? prover.is_won(position, plies)
                               : prover.is_lost(prover.game().after(position, {}), plies - 1);
    }
    const bool has_few = count_of(position.mine) <= kFewCells;
    if (order_.turns == kMostTurnsToWin && !has_few) return false;
    if (order_.turns > 1 && count_of(played.mine) > kMostCellsLeft) return false;
    // Where a search of every turn would take long, only the AI's turn is tried.
    const bool tries_all = order_.turns == 1 || (order_.turns == 2 && has_few);
    return (tries_all ? prover.is_won(position, plies) : prover.is_lost(played, plies - 1)) &&
           (order_.theme != Theme::Rescue || looks_lost(prover, position));
  }

  int number_;
  Order order_;
  Random random_;
  Settings settings_;
  std::int64_t games_ = 0;
};

}  // namespace

std::vector<Puzzle> mine_puzzles(const MiningPlan& plan, const WorkContext& context) {
  std::vector<Prospector> prospectors;
  prospectors.reserve(plan.count);
  for (int number = 1; number <= plan.count; ++number) prospectors.emplace_back(number, plan.seed);
  std::vector<std::optional<Puzzle>> finds(plan.count);
  std::atomic<int> found = 0;
  parallel_for(plan.count, threads_or_all(plan.threads), [&](std::int64_t index, int thread) {
    finds[index] = prospectors[index].next_puzzle(context, [&] {
      if (thread == 0) context.show(ratio(found.load(), plan.count));
    });
    ++found;
  });

  std::vector<Puzzle> puzzles;
  std::set<std::string> shapes;
  for (int index = 0; index < plan.count; ++index) {
    std::optional<Puzzle>& find = finds[index];
    while (find && !shapes.insert(shape_of(*find)).second)
      find = prospectors[index].next_puzzle(context, [] {});
    if (!find) break;
    puzzles.push_back(std::move(*find));
  }
  return puzzles;
}

std::string shape_of(const Puzzle& puzzle) {
  const Board whole = replay(puzzle.record).position().board();
  const Board cells = whole.copy(whole.live_bounds());
  std::set<std::string> images;
  for (int image = 0; image < 8; ++image)
    images.insert(rows_text(transformed(cells, Orientation{image >= 4, image % 4})));
  return *images.begin();
}

}  // namespace golad::puzzle
