#include "core/analysis/ending_finder.h"

#include <algorithm>
#include <map>

#include "core/analysis/surface.h"
#include "core/base/arithmetic.h"
#include "core/platform/system.h"

namespace golad::analysis {
namespace {

using Kind = PatternEnding::Kind;

constexpr std::size_t kGrowthOfExplosion = 4;
constexpr std::size_t kFewestSteadyStrides = 6;
constexpr std::size_t kFewestStridesOfGrowth = 256;
constexpr std::uint64_t kFirstLongestPeriod = 64;
/// In strides. Few soups live so long, so searches do not pay for it.
constexpr std::size_t kFirstBlindSifting = 2048;

/// One stride of many cells takes long enough.
std::uint64_t strides_between_reports(const SpotStepper& run) {
  return run.count() > 4096 ? 1 : 16;
}

/// Under a wide rule, even one ship has some times the cells of a neighborhood.
std::size_t fewest_of_wide_explosion(const Rule& rule) {
  const std::int64_t side = 2 * rule.range() + 1;
  return std::min<std::size_t>(8 * side * side, kMostSpots);
}

/// The fewest strides over which each of the last counts has gained the same, which `suits`. There
/// are `window(lag)` of them. Or 0.
template <class Suits, class Window>
std::size_t steady_lag(std::span<const std::int64_t> counts, std::size_t longest, Suits suits,
                       Window window) {
  const std::size_t last = counts.size() - 1;
  for (std::size_t lag = 1; lag <= longest; ++lag) {
    const std::int64_t gain = counts[last] - counts[last - lag];
    if (!suits(gain) || lag + window(lag) > counts.size()) continue;
    std::size_t back = 1;
    while (back < window(lag) && counts[last - back] - counts[last - back - lag] == gain) ++back;
    if (back == window(lag)) return lag;
  }
  return 0;
}

}  // namespace

void advance(SpotStepper& run, std::uint64_t generations, const WorkContext& context) {
  for (std::uint64_t done = 0; done < generations;) {
    context.report(ratio(done, generations));
    const std::uint64_t now = std::min(generations - done, strides_between_reports(run) * kStride);
    run.advance(now);
    done += now;
  }
}

EndingFinder::EndingFinder(const Shape& shape, bool has_gray, Generation start)
    : shape_(shape), has_gray_(has_gray), start_(start), run_(make_run()) {}

EndingFinder::EndingFinder(const Specimen& specimen)
    : EndingFinder(specimen.shape, population_of(specimen.spots)[Cell::Gray] > 0,
                   specimen.generation) {}

std::unique_ptr<SpotStepper> EndingFinder::make_run() const {
  return shape_.is_plane() ? make_plane_run(shape_, has_gray_, start_)
                           : make_board_run(shape_, start_);
}

FormRule EndingFinder::form_rule() const { return {shape_.automaton.rule.plain(), start_}; }

Catalog& EndingFinder::catalog() { return catalog_ ? *catalog_ : catalog_.emplace(form_rule()); }

PatternEnding EndingFinder::follow(const Spots& start, std::uint64_t most_generations, Until until,
                                   const WorkContext& context) {
  run_->load(start);
  counts_ = {std::ssize(start)};
  has_touched_edge_ = false;
  const bool is_plane = shape_.is_plane();
  // Pieces that never touch tell nothing of what is held by an edge, and are not made of triangles.
  const bool watches_whole = shape_.grid() || has_triangles(shape_.automaton.rule);
  const Spots form = until == Until::SettledOrReturned ? form_of(start) : Spots{};
  Spots earlier = watches_whole ? uncolored(start) : Spots{};
  // A gun's first gliders may have far to go before they hit something.
  const Rect box = bounds_of(start);
  Schedule plan{
      .growth = std::max<std::size_t>(kFewestStridesOfGrowth, 2 * (box.width + box.height)),
      .longest_period = kFirstLongestPeriod,
      .blind_sifting = kFirstBlindSifting};
  const std::size_t most_spots =
      std::max({fewest_of_explosion, fewest_of_wide_explosion(shape_.automaton.rule),
                kGrowthOfExplosion * start.size()});
  while (generations() < most_generations) {
    if (strides() % strides_between_reports(*run_) == 0)
      context.report(ratio(generations(), most_generations));
    give_way();
    run_->advance(kStride);
    const std::size_t count = run_->count();
    counts_.push_back(static_cast<std::int64_t>(count));
    if (count > 0 && count == form.size() && has_returned(start, form, context))
      return {Kind::Returned, generations()};
    if (is_plane && count > most_spots) return {Kind::Exploded, generations()};
    if (std::optional ending = is_plane ? look_at_plane(plan, context) : std::nullopt)
      return std::move(*ending);
    if (std::optional ending = watches_whole ? look_at_whole(earlier) : std::nullopt)
      return std::move(*ending);
    if (strides() < plan.blind_sifting && generations() < most_generations) continue;
    plan.blind_sifting *= 4;
    const double done = ratio(generations(), most_generations);
    if (std::optional ending = sift_blindly(context.part(done, done))) return std::move(*ending);
  }
  return {Kind::Unknown, generations()};
}

/// Where a pattern that is moved would do otherwise, it must have got there as on the plane.
bool EndingFinder::has_returned(const Spots& start, const Spots& form, const WorkContext& context) {
  const Spots now = run_->spots();
  if (form_of(now) != form) return false;
  const Point shift = bounds_of(now).corner() - bounds_of(start).corner();
  if (allows_shift(shape_, shift)) return true;
  if (has_touched_edge_ || !keeps_tiling(shape_.automaton.rule, shift)) return false;
  const std::unique_ptr again = make_run();
  again->load(start);
  for (std::uint64_t time = 0; time < generations() && !has_touched_edge_; ++time) {
    context.check();
    has_touched_edge_ = !inside_of(shape_).contains(bounds_of(again->spots()));
    again->advance(1);
  }
  return !has_touched_edge_;
}

std::optional<Point> EndingFinder::shift_from(const Spots& earlier) const {
  if (run_->count() != earlier.size()) return std::nullopt;
  const Spots now = uncolored(run_->spots());
  const Point shift =
      shape_.is_plane() ? bounds_of(now).corner() - bounds_of(earlier).corner() : Point{};
  if (!allows_shift(shape_, shift) || now != moved(earlier, shift)) return std::nullopt;
  return shift;
}

/// By Brent's method: `earlier` is the pattern after the last power of two of strides.
std::optional<PatternEnding> EndingFinder::look_at_whole(Spots& earlier) {
  if (const std::optional shift = shift_from(earlier)) {
    const std::size_t since = strides() - std::bit_floor(strides() - 1);
    return PatternEnding{Kind::Settled, generations(), kStride * since, {}, *shift};
  }
  if (std::has_single_bit(strides())) earlier = uncolored(run_->spots());
  return std::nullopt;
}

std::optional<PatternEnding> EndingFinder::look_at_plane(Schedule& plan,
                                                         const WorkContext& context) {
  if (strides() >= plan.growth) {
    plan.growth += plan.growth / 4;
    const std::size_t lag = steady_lag(
        counts_, strides() / 9, [](std::int64_t gain) { return gain > 0; },
        [&](std::size_t /*lag*/) { return strides() / 3; });
    if (lag > 0) return PatternEnding{Kind::Growing, generations(), kStride * lag};
  }
  if (strides() < plan.sifting || has_triangles(shape_.automaton.rule)) return std::nullopt;
  return try_sifting(plan, context);
}

std::optional<PatternEnding> EndingFinder::try_sifting(Schedule& plan, const WorkContext& context) {
  plan.sifting = strides() + std::max<std::size_t>(4, strides() / 64);
  const std::size_t lag = steady_lag(
      counts_, strides() / 3, [](std::int64_t gain) { return gain == 0; },
      [](std::size_t lag) { return std::max(kFewestSteadyStrides, 2 * lag); });
  if (lag == 0) return std::nullopt;
  Ash ash =
      sift(run_->spots(), catalog(), std::max(plan.longest_period, 2 * kStride * lag), context);
  if (!all_repeat(ash) || !stays_inside(ash, shape_)) {
    plan.longest_period = std::min(2 * plan.longest_period, kFirstLongestPeriod + generations());
    plan.sifting += strides() / 8;
    return std::nullopt;
  }
  const std::optional encounter = coming_encounter(ash);
  if (!encounter) return PatternEnding{Kind::Settled, generations(), 0, std::move(ash)};
  // Something else may well happen before one that is far off.
  const double wait = std::min(*encounter / kStride, static_cast<double>(strides()));
  plan.sifting = std::max(plan.sifting, strides() + 1 + static_cast<std::size_t>(wait));
  return std::nullopt;
}

/// Oscillators of many periods have a population, and a board, that would take ages to repeat.
std::optional<PatternEnding> EndingFinder::sift_blindly(const WorkContext& context) {
  if (shape_.fills_empty_space() || has_triangles(shape_.automaton.rule)) return std::nullopt;
  std::optional ash = sift_by_visits(run_->spots(), *make_run(), catalog(),
                                     std::max(kFirstLongestPeriod, generations() / 8), context);
  if (!ash || coming_encounter(*ash) || !stays_inside(*ash, shape_)) return std::nullopt;
  return PatternEnding{Kind::Settled, generations(), 0, std::move(*ash)};
}

/// The last generation, or 0, in which the counts show that it was not yet as it ends.
std::uint64_t EndingFinder::last_unlike_the_end(const PatternEnding& ending) const {
  std::map<const Constellation*, std::int64_t> copies;
  for (const Piece& piece : ending.ash) ++copies[piece.constellation.get()];
  const auto is_unlike = [&](std::size_t stride) {
    if (ending.period > 0) return counts_[stride] != counts_[stride + ending.period / kStride];
    const auto ago = static_cast<std::int64_t>(kStride * (strides() - stride));
    std::int64_t count = 0;
    for (const auto& [constellation, number] : copies)
      count += number * std::ssize(constellation->cycle.phase_after(-ago));
    return counts_[stride] != count;
  };
  std::size_t stride = strides() - ending.period / kStride;
  while (stride > 0 && !is_unlike(stride)) --stride;
  return kStride * stride;
}

std::uint64_t EndingFinder::time_to_settle(const Spots& start, const PatternEnding& ending,
                                           const WorkContext& context) {
  std::uint64_t time = last_unlike_the_end(ending);
  run_->load(start);
  advance(*run_, time, context);
  // A whole pattern has settled when it is the same as one period later.
  const std::unique_ptr later = ending.period > 0 ? make_run() : nullptr;
  if (later) {
    later->load(run_->spots());
    advance(*later, ending.period, context);
  }
  for (;; ++time) {
    const auto ago = static_cast<std::int64_t>(ending.generations - time);
    if (uncolored(run_->spots()) ==
        (later ? moved_on(shape_, uncolored(later->spots()), Point{} - ending.shift)
               : spots_after(ending.ash, -ago)))
      return time;
    context.report(ratio(time, ending.generations));
    run_->advance(1);
    if (later) later->advance(1);
  }
}

}  // namespace golad::analysis
