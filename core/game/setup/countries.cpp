#include "core/game/setup/countries.h"

#include <numbers>

namespace golad {
namespace {

/// A country has enough cells within so many of any of its own.
constexpr std::int64_t kNeighborhood = 10;

/// Each entry is the sum of all above it and left of it.
GridOf<int> running_sums(const GridOf<int>& counts) {
  GridOf<int> sums({counts.size.width + 1, counts.size.height + 1});
  for_each_point(Rect::of(counts.size), [&](Point at) {
    sums[at + Point{1, 1}] =
        counts[at] + sums[at + Point{1, 0}] + sums[at + Point{0, 1}] - sums[at];
  });
  return sums;
}

}  // namespace

GridOf<float> country_radii(const GridOf<int>& counts, std::int64_t block, const Growth& growth) {
  const GridOf<int> sums = running_sums(counts);
  const Rect all = Rect::of(counts.size);
  GridOf<float> radii(counts.size);
  for_each_point(all, [&](Point at) {
    if (counts[at] == 0) return;
    const Rect near = intersection(Rect::around(at, ceil_div(kNeighborhood, block)), all);
    if (growth.is_country(sums[{near.right(), near.bottom()}] - sums[{near.x, near.bottom()}] -
                          sums[{near.right(), near.y}] + sums[near.corner()]))
      radii[at] = static_cast<float>(growth.radius_of(counts[at]));
  });
  return radii;
}

double expected_thefts(double distance, double advance, std::int64_t turns_left,
                       double seeds_an_area) {
  // A later seed gets there first if it falls within a disc around the place.
  double area = 0;
  double radius = distance - advance;
  for (std::int64_t turn = 1; turn < turns_left; ++turn) {
    if (radius <= 0) break;
    area += std::numbers::pi * radius * radius;
    radius -= advance;
  }
  return seeds_an_area * area;
}

}  // namespace golad
