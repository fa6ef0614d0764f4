#include "core/analysis/specimen.h"

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::analysis {
namespace {

Spots spots_in(const CellStore& cells) {
  if (const CellCount count = cells.population().occupied(); count > kMostSpots) {
    throw BadInput("it has " + with_commas(count) + " live cells, and at most " +
                   with_commas(kMostSpots) + " can be studied");
  }
  Spots spots;
  cells.for_each_live([&](Point at, Cell cell) { spots.push_back({at, cell}); });
  return spots;
}

/// The corner of `box`, which holds the spots, becomes their (0,0).
Specimen specimen_in(const Shape& shape, Spots spots, Rect box, Generation generation) {
  if (std::max(box.width, box.height) > kWidest)
    throw BadInput("its cells lie over 2^36 apart, which is too far to be studied");
  return {shape, moved(std::move(spots), Point{} - box.corner()), box.corner(), generation};
}

}  // namespace

Specimen specimen_of(const PatternView& pattern) {
  return specimen_in(pattern.shape(), spots_in(pattern.cells()), pattern.extent(),
                     pattern.generation());
}

Specimen specimen_of(const PatternView& pattern, Rect region) {
  Spots spots = spots_in(*pattern.cells().part(region));
  const Rect box = bounds_of(spots);
  return specimen_in(Shape::of_plane(pattern.colors(), pattern.automaton().rule), std::move(spots),
                     box, pattern.generation());
}

Spots with_wrapped_margin(Spots spots, const Shape& shape, std::int64_t margin) {
  if (shape.automaton.edges != Edges::Wrap) return spots;
  const Rect room = Rect::of(shape.size).grown(margin);
  Spots all;
  for (const std::int64_t y : {-shape.size.height, std::int64_t{0}, shape.size.height}) {
    for (const std::int64_t x : {-shape.size.width, std::int64_t{0}, shape.size.width}) {
      for (const Spot spot : spots) {
        if (room.contains(spot.at + Point{x, y})) all.push_back({spot.at + Point{x, y}, spot.cell});
      }
    }
  }
  put_in_order(all);
  return all;
}

}  // namespace golad::analysis
