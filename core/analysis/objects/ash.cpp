#include "core/analysis/objects/ash.h"

#include <algorithm>
#include <limits>

#include "core/analysis/surface.h"
#include "core/base/disjoint_sets.h"

namespace golad::analysis {
namespace {

/// Between two sweeps, with room for rounding.
constexpr double kTouching = 2.01;
constexpr double kNever = std::numeric_limits<double>::infinity();

Piece piece_of(Spots spots, Catalog& catalog, std::uint64_t longest, const WorkContext& context) {
  const Point corner = bounds_of(spots).corner();
  auto constellation = catalog.look_up(form_of(spots), longest, context);
  return {std::move(spots), corner, std::move(constellation)};
}

/// A piece that does not repeat may be part of something that lies within `reach` of it.
MovingBox sweep_of(const Piece& piece, std::int64_t reach = 0) {
  MovingBox sweep;
  if (piece.constellation) {
    sweep = piece.constellation->sweep;
  } else {
    const Rect box = Rect::of(bounds_of(piece.spots).size()).grown(reach);
    sweep = {{static_cast<double>(box.x), static_cast<double>(box.y)},
             {static_cast<double>(box.right() - 1), static_cast<double>(box.bottom() - 1)}};
  }
  for (std::array<double, 2>* corner : {&sweep.least, &sweep.most}) {
    (*corner)[0] += static_cast<double>(piece.corner.x);
    (*corner)[1] += static_cast<double>(piece.corner.y);
  }
  return sweep;
}

/// The last moment at which they touch, or a negative one if none is to come.
double end_of_touch(const MovingBox& a, const MovingBox& b) {
  double begin = 0;
  double end = kNever;
  for (const int axis : {0, 1}) {
    // They touch while `a` has gained between these two on `b`.
    const double least = b.least[axis] - a.most[axis] - kTouching;
    const double most = b.most[axis] - a.least[axis] + kTouching;
    const double speed = a.velocity[axis] - b.velocity[axis];
    if (speed == 0 && (least > 0 || most < 0)) return -1;
    if (speed == 0) continue;
    begin = std::max(begin, (speed > 0 ? least : most) / speed);
    end = std::min(end, (speed > 0 ? most : least) / speed);
  }
  return begin <= end ? end : -1;
}

/// Makes one piece of any that stay in touch. Says whether there were such.
bool merge(Ash& ash, std::int64_t reach, Catalog& catalog, std::uint64_t longest,
           const WorkContext& context) {
  std::vector<std::pair<MovingBox, std::size_t>> sweeps(ash.size());
  for (std::size_t at = 0; at < ash.size(); ++at) sweeps[at] = {sweep_of(ash[at], reach), at};
  std::ranges::sort(sweeps, {}, [](const auto& entry) { return entry.first.least[0]; });
  DisjointSets sets(ash.size());
  bool has_joined = false;
  for (auto a = sweeps.begin(); a != sweeps.end(); ++a) {
    for (auto b = a + 1; b != sweeps.end() && b->first.least[0] <= a->first.most[0] + kTouching;
         ++b) {
      const bool touch = b->first.least[1] <= a->first.most[1] + kTouching &&
                         a->first.least[1] <= b->first.most[1] + kTouching;
      if (touch && (a->first.velocity == b->first.velocity || !ash[a->second].constellation ||
                    !ash[b->second].constellation))
        has_joined |= sets.join(a->second, b->second);
    }
  }
  if (!has_joined) return false;
  for (Ash& set : sets.deal(std::exchange(ash, {}))) {
    Piece& whole = ash.emplace_back(std::move(set.front()));
    if (set.size() == 1) continue;
    for (const Piece& piece : std::span(set).subspan(1))
      whole.spots.insert(whole.spots.end(), piece.spots.begin(), piece.spots.end());
    put_in_order(whole.spots);
    whole = piece_of(std::move(whole.spots), catalog, longest, context);
  }
  return true;
}

/// Of some of the next generations. A ship's places then still join up.
Spots visited_places(Spots places, SpotStepper& run, std::uint64_t generations,
                     const WorkContext& context) {
  constexpr std::uint64_t kSeenSingly = 64;
  constexpr std::uint64_t kLaterStep = 7;
  constexpr std::size_t kMostWork = 100'000'000;
  run.load(places);
  for (std::uint64_t done = 0, work = 0; done < generations && work < kMostWork;
       work += places.size()) {
    context.report(0);
    const std::uint64_t step = done < kSeenSingly ? 1 : kLaterStep;
    run.advance(step);
    done += step;
    places = united(places, run.spots());
  }
  return places;
}

/// `places` holds all the spots. Those in one cluster of it stay together.
std::vector<Spots> parted_as(const Spots& places, const Spots& spots, const Rule& rule) {
  std::vector<Spots> parts;
  for (const Spots& cluster : clusters_of(places, touching_distance(rule))) {
    Spots part;
    for (const Spot place : cluster) {
      const auto spot = std::ranges::lower_bound(spots, place.at, reads_before, &Spot::at);
      if (spot != spots.end() && spot->at == place.at) part.push_back(*spot);
    }
    if (!part.empty()) parts.push_back(std::move(part));
  }
  return parts;
}

}  // namespace

std::optional<Ash> sift_by_visits(const Spots& spots, SpotStepper& run, Catalog& catalog,
                                  std::uint64_t longest, const WorkContext& context) {
  Spots places = visited_places(spots, run, longest, context);
  Ash ash;
  // The cycles show every place that is ever visited, and that may join some pieces.
  for (std::vector parts = parted_as(places, spots, catalog.rule()); parts.size() != ash.size();
       parts = parted_as(places, spots, catalog.rule())) {
    ash.clear();
    Spots more;
    for (Spots& part : parts) {
      const Piece& piece = ash.emplace_back(piece_of(std::move(part), catalog, longest, context));
      if (!piece.constellation) return std::nullopt;
      const Cycle& cycle = piece.constellation->cycle;
      if (cycle.motion.moves()) continue;
      Spots own;
      for (const Spots& phase : cycle.phases) own = united(own, phase);
      std::ranges::copy(moved(std::move(own), piece.corner), std::back_inserter(more));
    }
    put_in_order(more);
    more.erase(std::unique(more.begin(), more.end(), [](Spot a, Spot b) { return a.at == b.at; }),
               more.end());
    places = united(places, more);
  }
  return ash;
}

Ash sift(const Spots& spots, Catalog& catalog, std::uint64_t longest, const WorkContext& context) {
  const std::int64_t range = catalog.rule().range();
  Ash ash;
  for (Spots& cluster : clusters_of(spots, touching_distance(catalog.rule())))
    ash.push_back(piece_of(std::move(cluster), catalog, longest, context));
  for (std::int64_t reach = 0; std::cmp_less_equal(reach, longest / 4);) {
    const bool has_merged = merge(ash, (reach + 1) * range - 1, catalog, longest, context);
    if (!all_repeat(ash)) {
      reach = std::max<std::int64_t>(2, 2 * reach);
    } else if (!has_merged) {
      break;
    }
  }
  return ash;
}

bool all_repeat(const Ash& ash) {
  return std::ranges::all_of(ash,
                             [](const Piece& piece) { return piece.constellation != nullptr; });
}

std::optional<double> coming_encounter(const Ash& ash) {
  std::vector<MovingBox> ships;
  std::vector<MovingBox> fixed;
  MovingBox all_fixed{{kNever, kNever}, {-kNever, -kNever}};
  for (const Piece& piece : ash) {
    const MovingBox sweep = sweep_of(piece);
    const bool moves = piece.constellation->cycle.motion.moves();
    (moves ? ships : fixed).push_back(sweep);
    for (int axis = 0; axis < 2 && !moves; ++axis) {
      all_fixed.least[axis] = std::min(all_fixed.least[axis], sweep.least[axis]);
      all_fixed.most[axis] = std::max(all_fixed.most[axis], sweep.most[axis]);
    }
  }
  for (auto ship = ships.begin(); ship != ships.end(); ++ship) {
    std::optional<double> first;
    const auto pass = [&](const MovingBox& other) {
      const double end = end_of_touch(*ship, other);
      if (end >= 0) first = std::min(first.value_or(end), end);
    };
    std::for_each(ship + 1, ships.end(), pass);
    if (!fixed.empty() && end_of_touch(*ship, all_fixed) >= 0) std::ranges::for_each(fixed, pass);
    if (first) return first;
  }
  return std::nullopt;
}

bool stays_inside(const Ash& ash, const Shape& shape) {
  if (!shape.grid()) return true;
  const Topology topology = shape.automaton.topology;
  const Rect inside = inside_of(shape);
  return std::ranges::all_of(ash, [&](const Piece& piece) {
    const Cycle& cycle = piece.constellation->cycle;
    const Point shift = cycle.motion.shift;
    const bool goes_along = topology.is_band() && (topology.is_at_sides ? shift.x : shift.y) == 0;
    return (goes_along || !cycle.motion.moves()) &&
           std::ranges::all_of(cycle.phases, [&](const Spots& phase) {
             return inside.contains(bounds_of(phase).moved(piece.corner));
           });
  });
}

Spots spots_after(const Ash& ash, std::int64_t generations) {
  Spots all;
  for (const Piece& piece : ash) {
    const Spots spots = moved(piece.constellation->cycle.after(generations), piece.corner);
    all.insert(all.end(), spots.begin(), spots.end());
  }
  put_in_order(all);
  return all;
}

}  // namespace golad::analysis
