#include "core/stepping/regions.h"

#include "core/board/checksum.h"
#include "core/rules/wide_plan.h"
#include "core/stepping/cpu/cpu_stepper.h"

namespace golad {

std::uint64_t checksum(Stepper& stepper) {
  if (const auto own = stepper.own_checksum()) return *own;
  const Size size = stepper.size();
  std::uint64_t sum = checksum_of_size(size);
  for_each_part(stepper, Rect::of(size), 1, [&](const Board& rows, Rect /*all*/, std::int64_t top) {
    sum += checksum_of_rows(rows, top);
  });
  return sum;
}

double work_of_wide_generation(Size size, const Rule& rule, int colors) {
  // Fewer taps save nothing, since the cells must still be summed and written.
  constexpr double kLeastTaps = 8;
  const Rect stepped = Rect::of({round_up(size.width, kWordBits), size.height}).grown(rule.range());
  return stepped.size().cells() *
         std::max(wide_plan_for(rule, colors)->taps_per_cell(), kLeastTaps);
}

Lookahead::Lookahead(ReadCells read, Size size, int colors, Automaton automaton, int threads)
    : read_(std::move(read)),
      size_(size),
      colors_(colors),
      automaton_(automaton),
      scratch_(make_cpu_stepper(threads)) {}

Lookahead::Lookahead(Stepper& stepper, int colors, Automaton automaton)
    : Lookahead([&stepper](Rect region) { return stepper.read(region); }, stepper.size(), colors,
                automaton) {}

Board Lookahead::read_around_torus(Rect region) {
  Board cells(region.size(), automaton_.rule.kinds(colors_));
  for (std::int64_t y = region.y - floor_mod(region.y, size_.height); y < region.bottom();
       y += size_.height) {
    for (std::int64_t x = region.x - floor_mod(region.x, size_.width); x < region.right();
         x += size_.width) {
      const Rect piece = intersection(Rect::at({x, y}, size_), region);
      cells.paste(piece.corner() - region.corner(), read_(piece.moved({-x, -y})));
    }
  }
  return cells;
}

Board Lookahead::future_of(Rect region, std::int64_t generations) {
  Rect past = region.grown(generations * automaton_.rule.range());
  Automaton automaton = automaton_;
  if (automaton.edges == Edges::Dead) {
    past = intersection(past, Rect::of(size_));
  } else if (past.width >= size_.width && past.height >= size_.height) {
    // All of the torus matters, and it is the same torus from any corner.
    past = Rect::at(region.corner(), size_);
  } else {
    automaton.edges = Edges::Dead;
  }
  scratch_->load(automaton_.edges == Edges::Dead ? read_(past) : read_around_torus(past),
                 automaton);
  scratch_->advance(generations);
  Board future = scratch_->unload();
  if (past == region) return future;
  return future.copy(region.moved(Point{} - past.corner()));
}

Rect Lookahead::reach_of(Point point, std::int64_t generations) const {
  const Rect reach = Rect::around(point, generations * automaton_.rule.range());
  if (automaton_.edges == Edges::Dead) return intersection(reach, Rect::of(size_));
  return intersection(reach, Rect::at(reach.corner(), size_));
}

}  // namespace golad
