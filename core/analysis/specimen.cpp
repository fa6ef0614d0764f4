#include "core/analysis/specimen.h"

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::analysis {
namespace {

void check_count(const Population& population) {
  const CellCount cells = population.total() + population.dying;
  if (cells <= kMostSpots) return;
  throw BadInput("it has " + with_commas(cells) + " live cells, and at most " +
                 with_commas(kMostSpots) + " can be studied");
}

Spots spots_in(const Pattern& pattern, Rect region) {
  if (!pattern.is_plane()) {
    region = intersection(region, pattern.bounds());
    if (region.empty()) return {};
    const Board cells = pattern.read(region);
    check_count(count_population(cells));
    return moved(spots_of(cells), region.corner());
  }
  const Tree part = region == kPlane ? *pattern.tree() : pattern.tree()->within(region);
  check_count(part.population());
  Spots spots;
  part.for_each_run([&](Point first, std::int64_t length, Cell cell) {
    for (std::int64_t x = 0; x < length; ++x) spots.push_back({first + Point{x, 0}, cell});
  });
  return spots;
}

}  // namespace

Specimen specimen_of(const Pattern& pattern) {
  if (pattern.is_plane()) return specimen_of(pattern, kPlane);
  return {pattern.shape(), spots_in(pattern, pattern.bounds()), {}, pattern.generation()};
}

Specimen specimen_of(const Pattern& pattern, Rect region) {
  Spots spots = spots_in(pattern, region);
  const Rect box = bounds_of(spots);
  if (std::max(box.width, box.height) > kWidest)
    throw BadInput("its cells lie over 2^36 apart, which is too far to be studied");
  return {Shape::of_plane(pattern.colors(), pattern.automaton().rule), at_origin(std::move(spots)),
          box.corner(), pattern.generation()};
}

}  // namespace golad::analysis
