#include "core/universe/plane/dense_window.h"

#include "core/base/error.h"
#include "core/board/bits.h"
#include "core/universe/long_run.h"

namespace golad {
namespace {

/// The margin lasts at least so many generations.
constexpr std::int64_t kLeastMargin = 128;
/// With less room, looking for the nearest cell would take more time than stepping.
constexpr std::int64_t kLeastClearance = 32;

}  // namespace

Rect DenseWindow::place_around(Rect live, const Rule& rule) {
  const std::int64_t least = kLeastMargin * rule.range();
  const Size margin{std::max(least, live.width / 8), std::max(least, live.height / 8)};
  return on_grid({live.x - margin.width, live.y - margin.height, live.width + 2 * margin.width,
                  live.height + 2 * margin.height},
                 kWordBits);
}

void DenseWindow::take(const Tree& cells, Rule rule) {
  const Rect place = place_around(cells.live_bounds(), rule);
  if (!kPlane.contains(place))
    throw BadInput("so near the end of the plane, only hashlife can step");
  try {
    check_board(place.size(), cells.kinds(), 3);
  } catch (const BadInput& error) {
    throw BadInput(std::string(error.what()) + "; the backend hashlife needs no board");
  }
  // No cell reaches the edges, and a flashing background steps much faster on a torus.
  const Automaton automaton{rule,
                            background_flashes(rule, cells.colors()) ? Edges::Wrap : Edges::Dead};
  Pattern pattern(cells.read(place), automaton);
  if (board_) {
    board_->replace(std::move(pattern));
  } else {
    board_.emplace(std::move(pattern), Engines{load_});
  }
  corner_ = place.corner();
  safe_ = kLeastMargin;
  pace_ = Pace(kSliceSeconds, board_->natural_step());
}

std::uint64_t DenseWindow::safe_generations() {
  if (safe_ >= kLeastClearance) return safe_;
  const std::int64_t clear = clearance(*board_, kLeastMargin);
  return safe_ = clear < kLeastClearance ? 0 : clear;
}

RunResult DenseWindow::take_slice(Generation from, std::uint64_t most) {
  board_->set_generation(from);
  const RunResult slice = golad::take_slice(*board_, pace_, std::min(most, safe_));
  safe_ -= slice.generations;
  return slice;
}

Tree DenseWindow::cells_in(const Tree& forest) const {
  return forest.like(board_->read(board_->bounds()), corner_);
}

}  // namespace golad
