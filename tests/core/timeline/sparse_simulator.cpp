#include "tests/core/timeline/sparse_simulator.h"

#include "core/base/random.h"
#include "tests/support/boards.h"

namespace golad {

void SparseCells::for_each_live(const std::function<void(Point, Cell)>& use) const {
  for (const auto& [place, cell] : live) use({place.second, place.first}, cell);
}

Board SparseCells::read(Rect region) const {
  Board board(region.size(), colors);
  for_each_live([&](Point at, Cell cell) {
    if (region.contains(at)) board.set(at - region.corner(), cell);
  });
  return board;
}

Population SparseCells::population() const {
  Population population;
  for (const auto& [place, cell] : live) population[cell] += 1;
  return population;
}

Rect SparseCells::live_bounds() const {
  Rect all;
  for_each_live([&](Point at, Cell /*cell*/) { all = hull(all, Rect::at(at, {1, 1})); });
  return all;
}

std::uint64_t SparseCells::checksum() const {
  std::uint64_t sum = 0;
  for (const auto& [place, cell] : live) {
    sum += Random(Random(place.first, place.second).bits(), index_of(cell)).bits();
  }
  return sum;
}

void SparseSimulator::write(Point corner, const Board& patch) {
  const Rect region = patch.bounds().moved(corner);
  std::erase_if(cells_.live, [&](const auto& one) {
    return region.contains(Point{one.first.second, one.first.first});
  });
  for_each_live(patch, [&](Point at, Cell cell) {
    cells_.live.emplace_hint(cells_.live.end(), std::pair(corner.y + at.y, corner.x + at.x), cell);
  });
}

void SparseSimulator::replace(Pattern pattern) {
  automaton_ = pattern.automaton();
  cells_.size = pattern.size();
  cells_.colors = pattern.colors();
  cells_.live.clear();
  pattern.cells().for_each_live([&](Point at, Cell cell) { cells_.live[{at.y, at.x}] = cell; });
}

void SparseSimulator::step_once() {
  const bool needs_all = automaton_.edges == Edges::Wrap || automaton_.rule.has_b0();
  const Rect all = cells_.bounds();
  const Rect region = needs_all ? all : intersection(cells_.live_bounds().grown(1), all);
  write(region.corner(), stepped(cells_.read(region), automaton_, 1));
}

void SparseSimulator::advance(Generation /*from*/, std::uint64_t generations) {
  ++advances;
  const Rect first_place = cells_.live_bounds();
  const Board first = leaps_ && !first_place.empty() ? cells_.read(first_place) : Board();
  for (std::uint64_t done = 1; done <= generations; ++done) {
    if (leaps_ && cells_.live.empty()) return;
    step_once();
    const Rect place = cells_.live_bounds();
    if (!leaps_ || place.empty() || cells_.read(place) != first) continue;
    const auto periods = static_cast<std::int64_t>(generations / done);
    const Point shift = place.corner() - first_place.corner();
    cells_.live.clear();
    write(first_place.corner() + Point{shift.x * periods, shift.y * periods}, first);
    for (std::uint64_t left = generations % done; left > 0; --left) step_once();
    return;
  }
}

}  // namespace golad
