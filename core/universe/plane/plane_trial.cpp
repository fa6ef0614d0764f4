#include "core/universe/plane/plane_trial.h"

#include <fmt/core.h>

#include "core/base/random.h"
#include "core/board/soup.h"
#include "core/stepping/reference_stepper.h"

namespace golad {
namespace {

Rule any_rule(Random& random, int colors) {
  const auto any_counts = [&] { return static_cast<Counts>(random.bits() & kAllCounts); };
  if (random.between(0, 1) == 0) return {static_cast<Counts>(any_counts() & ~1U), any_counts()};
  return colors == kMaxColors && random.between(0, 1) == 0 ? kQuadLife : kLife;
}

}  // namespace

std::optional<std::string> fault_on_plane(PlaneEngines engines, std::uint64_t seed,
                                          std::uint64_t number) {
  constexpr int kRounds = 3;
  constexpr std::int64_t kMostGenerations = 36;
  Random random(seed, number);
  const int colors = static_cast<int>(random.between(1, kMaxColors));
  const Rule rule = any_rule(random, colors);
  const std::int64_t reach = std::int64_t{1} << random.between(0, kPlaneLevel - 2);
  const Rect patch{random.between(-reach, reach), random.between(-reach, reach),
                   random.between(1, 70), random.between(1, 70)};
  const Rect place = patch.grown(kRounds * kMostGenerations);
  // Every other trial collects garbage all the time.
  if (number % 2 == 1) engines.most_bytes = 1;
  PlaneUniverse plane(TreePattern(Tree(colors), rule), std::move(engines));
  const std::unique_ptr reference = make_reference_stepper();
  reference->load(Board(place.size(), colors), {rule});
  for (int round = 0; round < kRounds; ++round) {
    const Size size{random.between(1, patch.width), random.between(1, patch.height)};
    Board cells = make_soup(size, colors, {0.4, random.bits()});
    if (colors > 1 && random.between(0, 3) == 0) cells.set({}, Cell::Gray);
    plane.write(patch.corner(), cells);
    reference->write(patch.corner() - place.corner(), cells);
    const auto generations = static_cast<std::uint64_t>(random.between(1, kMostGenerations));
    plane.advance(generations);
    reference->advance(generations);
    const Board expected = reference->read(Rect::of(place.size()));
    const std::optional cell = first_difference(plane.read(place), expected);
    if (!cell && plane.population() == count_population(expected)) continue;
    return fmt::format("on the plane, {} with {} colors, in generation {}: {}", to_string(rule),
                       colors, plane.generation().number(),
                       cell ? "cell " + to_string(place.corner() + *cell) : "the population");
  }
  return std::nullopt;
}

}  // namespace golad
