#include "core/analysis/identity.h"

#include <algorithm>
#include <numeric>

namespace golad::analysis {
namespace {

/// Colors are given this much stepping, in cells, to fall into a cycle.
constexpr std::uint64_t kMostWorkOnColors = 200'000'000;
constexpr std::uint64_t kMostPeriodsOfColors = 1 << 14;

/// How many are live in just one of the two.
std::uint64_t changes_between(Spots before, Spots after) {
  for (Spots* spots : {&before, &after})
    std::erase_if(*spots, [](Spot spot) { return is_dying(spot.cell); });
  Spots changed;
  std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed), reads_before,
                                        &Spot::at, &Spot::at);
  return changed.size();
}

/// By Brent's method, in whole periods of its form.
std::optional<std::uint64_t> color_period_of(const Spots& start, Run& run, std::uint64_t period,
                                             const Progress& progress) {
  const std::uint64_t most =
      std::clamp<std::uint64_t>(kMostWorkOnColors / period / start.size(), 4, kMostPeriodsOfColors);
  Spots earlier = at_origin(start);
  for (std::uint64_t periods = 1; periods <= most; ++periods) {
    Spots now = at_origin(run.spots());
    if (now == earlier) return period * (periods - std::bit_floor(periods - 1));
    if (std::has_single_bit(periods)) earlier = std::move(now);
    advance(run, period, progress);
  }
  return std::nullopt;
}

/// It must have its first form again after `multiple` generations.
Identity measure_cycle(const Specimen& specimen, Run& run, std::uint64_t multiple,
                       const Progress& progress) {
  const Rule& rule = specimen.shape.automaton.rule;
  const Spots form = form_of(specimen.spots);
  Apgcoder coder(rule);
  Identity identity{.fewest_cells = UINT64_MAX};
  std::uint64_t period = 0;
  std::uint64_t changes = 0;
  Spots phase = specimen.spots;
  run.load(phase);
  do {
    progress(static_cast<double>(period++) / static_cast<double>(multiple));
    coder.show(phase);
    const std::uint64_t cells = population_of(phase).total().number();
    identity.fewest_cells = std::min(identity.fewest_cells, cells);
    identity.most_cells = std::max(identity.most_cells, cells);
    run.advance(1);
    const Spots before = std::exchange(phase, run.spots());
    changes += changes_between(before, phase);
  } while (multiple % period != 0 || form_of(phase) != form);

  identity.motion = {period, bounds_of(phase).corner() - bounds_of(specimen.spots).corner()};
  using enum Identity::Kind;
  identity.kind = identity.motion.moves() ? Spaceship : period > 1 ? Oscillator : Still;
  identity.heat = static_cast<double>(changes) / static_cast<double>(period);
  if (rule.states == 2 && !rule.fills_empty_space())
    identity.apgcode = coder.finish(identity.motion);
  if (rule.neighborhood == Neighborhood::Moore) identity.name = common_name(identity.apgcode);
  identity.color_period = color_period_of(specimen.spots, run, period, progress);
  return identity;
}

/// The gain is steady over `multiple` generations, and maybe over a divisor of that.
void measure_growth(Run& run, std::uint64_t multiple, Identity& identity) {
  std::vector<std::size_t> counts(2 * multiple);
  for (std::size_t& count : counts) {
    count = run.count();
    run.advance(1);
  }
  std::uint64_t& period = identity.motion.period;
  const auto is_steady = [&] {
    for (std::uint64_t at = 0; at < multiple; ++at) {
      if (counts[at + period] - counts[at] != counts[period] - counts[0]) return false;
    }
    return true;
  };
  while (period < multiple && (multiple % period != 0 || !is_steady())) ++period;
  identity.gain = counts[period] - counts[0];
}

/// After which all its pieces are together again as they were, if that is at most `most`.
std::optional<std::uint64_t> common_period(const Ash& ash, std::uint64_t most) {
  std::uint64_t period = 1;
  for (const Piece& piece : ash) {
    const Motion motion = piece.constellation->cycle.motion;
    period = std::lcm(period, motion.period);
    if (period > most || !motion.keeps_pace_with(ash.front().constellation->cycle.motion))
      return std::nullopt;
  }
  return period;
}

}  // namespace

Identity identify(const Specimen& specimen, std::uint64_t most_generations,
                  const Progress& progress) {
  using enum Identity::Kind;
  Follower follower(specimen);
  const Ending ending = follower.follow(specimen.spots, most_generations,
                                        Follower::Until::SettledOrReturned, progress);
  Run& run = follower.run();
  if (ending.kind == Ending::Kind::Returned)
    return measure_cycle(specimen, run, ending.generations, progress);
  if (ending.kind != Ending::Kind::Settled) {
    Identity identity{ending.kind == Ending::Kind::Unknown ? Unknown : Grows,
                      specimen.generation + ending.generations};
    if (ending.kind == Ending::Kind::Growing) measure_growth(run, ending.period, identity);
    return identity;
  }
  const bool has_died = run.count() == 0 && !specimen.shape.automaton.rule.fills_empty_space();
  const std::uint64_t time = follower.time_to_settle(specimen.spots, ending, progress);
  if (time == 0 && !ending.ash.empty()) {
    if (const std::optional period = common_period(ending.ash, most_generations))
      return measure_cycle(specimen, run, *period, progress);
  }
  return {has_died ? Dies : Settles, specimen.generation + time};
}

}  // namespace golad::analysis
