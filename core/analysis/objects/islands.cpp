#include <algorithm>

#include "core/analysis/objects/cycle.h"
#include "core/base/vector_of.h"

namespace golad::analysis {
namespace {

constexpr std::size_t kMostIslandsTried = 24;

/// The phases of `start` alone, if it comes back as `motion` says.
std::optional<std::vector<Spots>> phases_alone(const Spots& start, Periodicity motion,
                                               std::size_t most_spots, SpotStepper& run) {
  std::vector<Spots> phases;
  for (run.load(start); phases.size() < motion.period; run.advance(1)) {
    if (run.count() == 0 || run.count() > most_spots) return std::nullopt;
    phases.push_back(run.spots());
  }
  return run.spots() == moved(start, motion.shift) ? std::optional(phases) : std::nullopt;
}

bool add_up_to(const std::vector<Spots>& a, const std::vector<Spots>& b,
               const std::vector<Spots>& whole) {
  for (std::size_t phase = 0; phase < whole.size(); ++phase) {
    if (a[phase].size() + b[phase].size() != whole[phase].size() ||
        united(a[phase], b[phase]) != whole[phase])
      return false;
  }
  return true;
}

}  // namespace

std::vector<SpotIndices> independent_islands(const Cycle& cycle, const FormRule& rule,
                                             SpotStepper& run, const WorkContext& context) {
  const Spots& first = cycle.phases.front();
  const auto indices_of = [&](const Spots& spots) {
    return vector_of(spots, [&](Spot spot) -> std::size_t {
      return std::ranges::lower_bound(first, spot.at, reads_before, &Spot::at) - first.begin();
    });
  };
  const std::size_t most_spots = std::ranges::max_element(cycle.phases, {}, &Spots::size)->size();
  std::vector islands = clusters_of(first, rule.rule.range());
  if (islands.size() > kMostIslandsTried) islands.clear();
  std::vector<SpotIndices> parts;
  std::vector<Spots> left = cycle.phases;
  for (const Spots& island : islands) {
    context.check();
    Spots others;
    std::ranges::set_difference(left.front(), island, std::back_inserter(others), reads_before,
                                &Spot::at, &Spot::at);
    std::optional rest = phases_alone(others, cycle.motion, most_spots, run);
    if (!rest) continue;
    const std::optional own = phases_alone(island, cycle.motion, most_spots, run);
    if (!own || !add_up_to(*own, *rest, left)) continue;
    parts.push_back(indices_of(island));
    left = std::move(*rest);
  }
  parts.push_back(indices_of(left.front()));
  return parts;
}

}  // namespace golad::analysis
