#include "core/universe/plane/dense_window.h"

#include "core/base/error.h"
#include "core/board/bits.h"
#include "core/universe/dense/dense_universe.h"
#include "core/universe/long_run.h"

namespace golad {
namespace {

constexpr std::int64_t kLeastMargin = 128;
/// With less room, looking for the nearest cell would take more time than stepping.
constexpr std::int64_t kLeastClearance = 32;

}  // namespace

Rect DenseWindow::place_around(Rect live) {
  const Size margin{std::max(kLeastMargin, live.width / 8),
                    std::max(kLeastMargin, live.height / 8)};
  return on_grid({live.x - margin.width, live.y - margin.height, live.width + 2 * margin.width,
                  live.height + 2 * margin.height},
                 kWordBits);
}

void DenseWindow::take(const Tree& cells, Rule rule) {
  const Rect place = place_around(cells.live_bounds());
  if (!kPlane.contains(place))
    throw BadInput("so near the end of the plane, only hashlife can step");
  try {
    check_board(place.size(), cells.kinds(), 3);
  } catch (const BadInput& error) {
    throw BadInput(std::string(error.what()) + "; the backend hashlife needs no board");
  }
  if (board_) {
    board_->replace(cells.read(place), {rule});
  } else {
    board_ = make_dense_universe(cells.read(place), {rule}, load_);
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

RunResult DenseWindow::take_slice(std::uint64_t most) {
  const RunResult slice = golad::take_slice(*board_, pace_, std::min(most, safe_));
  safe_ -= slice.generations;
  return slice;
}

Tree DenseWindow::cells_in(const Tree& forest) const {
  return forest.like(board_->read(board_->bounds()), corner_);
}

}  // namespace golad
