#include "core/analysis/specimen.h"

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::analysis {
namespace {

Spots spots_in(const CellStore& cells) {
  const Population population = cells.population();
  if (const CellCount count = population.total() + population.dying; count > kMostSpots) {
    throw BadInput("it has " + with_commas(count) + " live cells, and at most " +
                   with_commas(kMostSpots) + " can be studied");
  }
  Spots spots;
  cells.for_each_live([&](Point at, Cell cell) { spots.push_back({at, cell}); });
  return spots;
}

}  // namespace

Specimen specimen_of(const PatternView& pattern) {
  if (pattern.is_plane()) return specimen_of(pattern, kPlane);
  return {pattern.shape(), spots_in(pattern.cells()), {}, pattern.generation()};
}

Specimen specimen_of(const PatternView& pattern, Rect region) {
  Spots spots = spots_in(*pattern.cells().part(region));
  const Rect box = bounds_of(spots);
  if (std::max(box.width, box.height) > kWidest)
    throw BadInput("its cells lie over 2^36 apart, which is too far to be studied");
  return {Shape::of_plane(pattern.colors(), pattern.automaton().rule), at_origin(std::move(spots)),
          box.corner(), pattern.generation()};
}

}  // namespace golad::analysis
