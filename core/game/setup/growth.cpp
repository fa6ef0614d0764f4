#include "core/game/setup/growth.h"

#include <bit>
#include <cmath>
#include <map>
#include <mutex>
#include <numbers>

#include "core/board/soup.h"
#include "core/stepping/cpu/cpu_stepper.h"

namespace golad {
namespace {

constexpr std::int64_t kNarrowestLand = 64;
/// The thinnest and slowest growth that makes a game.
constexpr double kLeastDensity = 0.12;
constexpr double kLeastSpeed = 0.04;
/// Too few for anything to cross half of the trial board.
constexpr std::int64_t kTrialGenerations = 200;
constexpr Size kTrialBoard{512, 512};
/// Seeds race side by side, each on a plot that it cannot leave in time.
constexpr std::int64_t kRaceGenerations = 28;
constexpr std::int64_t kPlotSide = 64;
constexpr std::int64_t kPlotsInRow = 32;
constexpr int kSeedSide = 4;
constexpr int kFewestSeedCells = 4;
constexpr int kMostSeedCells = 7;

/// A shape is nearly as quick as the best if it ends the race with this share of its cells.
constexpr double kNearlyAsQuick = 0.8;

double cells_of(const Board& board) { return count_population(board).total().roughly(); }

Board grown(const Board& start, Rule rule, std::int64_t generations) {
  Board board(kTrialBoard, 1);
  board.paste(kTrialBoard.center() - start.size().center(), start);
  return stepped_on_cpu(std::move(board), {rule}, generations);
}

void draw_shape(Board& board, Point corner, unsigned shape) {
  for (int bit = 0; bit < kSeedSide * kSeedSide; ++bit) {
    if ((shape >> bit & 1) != 0)
      board.set(corner + Point{bit % kSeedSide, bit / kSeedSide}, Cell::Red);
  }
}

Board board_of(unsigned shape) {
  Board seed({kSeedSide, kSeedSide}, 1);
  draw_shape(seed, {}, shape);
  return seed.copy(seed.live_bounds());
}

/// All shapes of so many cells in a small square, with their cells after a short race, the most
/// first.
std::vector<std::pair<CellCount, unsigned>> race_seeds(Rule rule, int cells) {
  constexpr unsigned kTopRow = 0x000f;
  constexpr unsigned kLeftColumn = 0x1111;
  std::vector<unsigned> shapes;
  for (unsigned shape = 0; shape < 1U << kSeedSide * kSeedSide; ++shape) {
    if (std::popcount(shape) == cells && (shape & kTopRow) != 0 && (shape & kLeftColumn) != 0)
      shapes.push_back(shape);
  }
  const auto plot_of = [](std::int64_t at) {
    return Rect{at % kPlotsInRow * kPlotSide, at / kPlotsInRow * kPlotSide, kPlotSide, kPlotSide};
  };
  Board field({kPlotsInRow * kPlotSide, plot_of(std::ssize(shapes)).bottom()}, 1);
  for (std::int64_t at = 0; at < std::ssize(shapes); ++at)
    draw_shape(field, plot_of(at).center() - Point{kSeedSide / 2, kSeedSide / 2}, shapes[at]);
  field = stepped_on_cpu(std::move(field), {rule}, kRaceGenerations);
  std::vector<std::pair<CellCount, unsigned>> ranked;
  ranked.reserve(shapes.size());
  for (std::int64_t at = 0; at < std::ssize(shapes); ++at)
    ranked.emplace_back(count_words(field, plot_of(at)).total(), shapes[at]);
  std::ranges::sort(ranked, std::greater{});
  return ranked;
}

std::optional<Growth> measure_growth(Rule rule) {
  if (rule.has_b0()) return std::nullopt;
  const Board soup = make_soup({24, 24}, 1, {});
  const Board country = grown(soup, rule, kTrialGenerations);
  const Rect heartland = Rect::at(kTrialBoard.center(), {}).grown(16);
  Growth growth;
  growth.density = cells_of(country.copy(heartland)) / heartland.size().cells();
  if (growth.density < kLeastDensity) return std::nullopt;
  growth.speed = (growth.radius_of(cells_of(country)) -
                  growth.radius_of(cells_of(grown(soup, rule, kTrialGenerations / 2)))) /
                 (kTrialGenerations / 2.0);
  if (growth.speed < kLeastSpeed) return std::nullopt;

  for (int cells = kFewestSeedCells; cells <= kMostSeedCells && growth.seeds.empty(); ++cells) {
    const std::vector ranked = race_seeds(rule, cells);
    const double radius =
        growth.radius_of(cells_of(grown(board_of(ranked[0].second), rule, kTrialGenerations)));
    growth.seed_reach = radius / (growth.speed * kTrialGenerations);
    if (growth.seed_reach <= 0.6) continue;
    growth.seed_cells = cells;
    for (const auto& [grown_cells, shape] : ranked) {
      if (grown_cells.roughly() >= kNearlyAsQuick * ranked[0].first.roughly())
        growth.seeds.push_back(board_of(shape));
    }
  }
  if (growth.seeds.empty()) return std::nullopt;
  growth.sprout_cells =
      static_cast<std::int64_t>(cells_of(grown(growth.seeds[0], rule, kSproutGenerations)));
  return growth;
}

}  // namespace

double Growth::radius_of(double cells) const {
  return std::sqrt(cells / density / std::numbers::pi);
}

const Growth* growth_of(Rule rule) {
  static std::mutex mutex;
  static std::map<std::string, std::optional<Growth>> known;
  if (!rule.has_arrangements() || rule.has_one_color()) return nullptr;
  rule.fourth_color = false;
  const std::string name = to_string(rule);
  std::unique_lock lock(mutex);
  if (!known.contains(name)) {
    lock.unlock();
    const std::optional measured = measure_growth(rule);
    lock.lock();
    known.try_emplace(name, measured);
  }
  const std::optional<Growth>& growth = known[name];
  return growth ? &*growth : nullptr;
}

const Growth* growth_in(const Settings& settings) {
  const bool has_room =
      (settings.start == StartKind::Homelands || settings.final_generations > 0) &&
      std::min(settings.size.width, settings.size.height) >= kNarrowestLand;
  if (!has_room || !settings.ends_in_count()) return nullptr;
  const Growth* growth = growth_of(settings.automaton.rule);
  return growth != nullptr && settings.actions_per_turn >= growth->seed_cells ? growth : nullptr;
}

}  // namespace golad
