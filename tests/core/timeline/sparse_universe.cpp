#include "tests/core/timeline/sparse_universe.h"

#include "core/base/random.h"
#include "tests/support/boards.h"

namespace golad {

SparseUniverse::SparseUniverse(const World& world)
    : Universe(pattern_of(world).shape(), Generation(world.generation), world.notes) {
  write({}, world.board);
}

Board SparseUniverse::read(Rect region) const {
  Board board(region.size(), colors());
  for (const auto& [place, cell] : cells_) {
    const Point point{place.first, place.second};
    if (region.contains(point)) board.set(point - region.corner(), cell);
  }
  return board;
}

void SparseUniverse::write(Point corner, const Board& patch) {
  const Rect region = patch.bounds().moved(corner);
  std::erase_if(cells_, [&](const auto& one) {
    return region.contains(Point{one.first.first, one.first.second});
  });
  const Rect live = patch.live_bounds();
  for (std::int64_t x = live.x; x < live.right(); ++x) {
    for (std::int64_t y = live.y; y < live.bottom(); ++y) {
      const Cell cell = patch.at({x, y});
      if (cell != Cell::Dead)
        cells_.emplace_hint(cells_.end(), std::pair(corner.x + x, corner.y + y), cell);
    }
  }
}

void SparseUniverse::replace(Board&& board, Automaton automaton) {
  shape_ = {board.size(), board.colors(), automaton};
  cells_.clear();
  write({}, board);
}

Keyframe SparseUniverse::keep() const {
  return {[cells = cells_, shape = shape_](Universe& later) {
            auto& sparse = dynamic_cast<SparseUniverse&>(later);
            sparse.cells_ = cells;
            sparse.shape_ = shape;
          },
          cells_.size()};
}

Population SparseUniverse::population() const {
  Population population;
  for (const auto& [place, cell] : cells_) population[cell] += 1;
  return population;
}

Rect SparseUniverse::live_bounds() const {
  Rect live;
  for (const auto& [place, cell] : cells_) live = hull(live, {place.first, place.second, 1, 1});
  return live;
}

std::uint64_t SparseUniverse::checksum() const {
  std::uint64_t sum = 0;
  for (const auto& [place, cell] : cells_) {
    sum += Random(Random(place.first, place.second).bits(), index_of(cell)).bits();
  }
  return sum;
}

void SparseUniverse::step_once() {
  const bool needs_all = automaton().edges == Edges::Wrap || automaton().rule.fills_empty_space();
  const Rect region = needs_all ? bounds() : intersection(live_bounds().grown(1), bounds());
  write(region.corner(), stepped(read(region), automaton(), 1));
}

void SparseUniverse::step(std::uint64_t generations) {
  ++advances;
  const Rect first_place = live_bounds();
  const Board first = leaps_ && !cells_.empty() ? read(first_place) : Board();
  for (std::uint64_t done = 1; done <= generations; ++done) {
    if (leaps_ && cells_.empty()) return;
    step_once();
    const Rect place = live_bounds();
    if (!leaps_ || place.empty() || read(place) != first) continue;
    const auto periods = static_cast<std::int64_t>(generations / done);
    const Point shift = place.corner() - first_place.corner();
    cells_.clear();
    write(first_place.corner() + Point{shift.x * periods, shift.y * periods}, first);
    for (std::uint64_t left = generations % done; left > 0; --left) step_once();
    return;
  }
}

}  // namespace golad
