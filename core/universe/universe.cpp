#include "core/universe/universe.h"

#include <fmt/core.h>
#include "core/board/bands.h"
#include "core/universe/dense/board_simulator.h"
#include "core/universe/plane/plane_simulator.h"

namespace golad {
namespace {

std::unique_ptr<Simulator> simulator_of(Pattern start, const Engines& engines) {
  check_surface_suits(start.automaton());
  if (start.is_plane()) return std::make_unique<PlaneSimulator>(start, engines.plane);
  return std::make_unique<BoardSimulator>(engines.board(start.take_board(), start.automaton()),
                                          start.shape());
}

}  // namespace

std::optional<std::string> why_not_hashlife(const Automaton& automaton) {
  if (automaton.rule.wide != nullptr) return "hashlife does not step Larger than Life";
  if (automaton.edges == Edges::None && !automaton.topology.is_band()) return std::nullopt;
  return fmt::format("hashlife steps only the infinite plane, and not a {}",
                     automaton.topology.is_band() ? name_of(automaton.topology) : "board");
}

std::vector<EngineKind> engine_kinds_for(Automaton automaton) {
  std::vector<EngineKind> kinds(kRealBackends.begin(), kRealBackends.end());
  if (automaton.rule.table != nullptr)
    std::erase_if(kinds, [](EngineKind kind) { return is_gpu(kind.runs_on); });
  if (!why_not_hashlife(automaton)) kinds.push_back(kHashLife);
  return kinds;
}

void Simulator::rewrite(Rect region, const ChangeCells& change) {
  for_each_band(cells(), region, 1, [&](Board rows, std::int64_t top) {
    change(rows, {region.x, top});
    write({region.x, top}, rows);
  });
}

void Simulator::erase(Rect region) {
  rewrite(region, [](Board& rows, Point) { rows = Board(rows.size(), rows.kinds()); });
}

void Simulator::lay_over(Point corner, const Board& patch) {
  rewrite(intersection(patch.bounds().moved(corner), cells().bounds()), [&](Board& rows, Point at) {
    overlay(rows, patch.copy(Rect::at(at - corner, rows.size())));
  });
}

void Simulator::recolor(Rect region, Cell cell) {
  rewrite(region, [&](Board& rows, Point) { golad::recolor(rows, cell); });
}

void Simulator::turn(Rect region, Orientation orientation, Point corner) {
  const Board patch = transformed(cells().read(region), orientation);
  erase(region);
  lay_over(corner, patch);
}

Universe::Universe(Pattern start, Engines engines)
    : PatternView(start),
      engines_(std::move(engines)),
      simulator_(simulator_of(std::move(start), engines_)) {}

Universe::Universe(std::unique_ptr<Simulator> simulator, Shape shape, Generation generation,
                   Notes notes)
    : PatternView(shape, generation, std::move(notes)), simulator_(std::move(simulator)) {}

Universe::Universe(std::shared_ptr<Stepper> stepper, Shape shape, Generation generation,
                   Notes notes)
    : Universe(std::make_unique<BoardSimulator>(std::move(stepper), shape), shape, generation,
               std::move(notes)) {}

void Universe::advance(std::uint64_t generations) {
  simulator_->advance(generation_, generations);
  generation_ += generations;
}

std::uint64_t Universe::advance_for(double seconds, std::uint64_t generations) {
  const std::uint64_t done = simulator_->advance_for(seconds, generation_, generations);
  generation_ += done;
  return done;
}

void Universe::replace(Pattern pattern) {
  const Shape shape = pattern.shape();
  check_surface_suits(shape.automaton);
  if (shape.is_plane() == is_plane()) {
    simulator_->replace(std::move(pattern));
  } else {
    simulator_ = simulator_of(std::move(pattern), engines_);
  }
  shape_ = shape;
}

void Universe::set_automaton(Automaton automaton) {
  check_surface_suits(automaton);
  simulator_->set_automaton(automaton);
  shape_.automaton = automaton;
}

}  // namespace golad
