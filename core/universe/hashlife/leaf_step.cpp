// Highway compiles this file once for each instruction set, and picks one at run time.

#include "core/universe/hashlife/leaf_step.h"

#include <algorithm>

#include "core/stepping/cpu/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/universe/hashlife/leaf_step.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace golad::hashlife::HWY_NAMESPACE {
namespace {

// Each builds on the one before.
// clang-format off
#include "core/stepping/cpu/word.inc"
#include "kernels/circuits.inc"
#include "core/stepping/cpu/square.inc"
// clang-format on

/// Four leaves make a square.
constexpr int kRows = 2 * kLeafSide;
constexpr int kLanes = kRowsInWord<std::uint64_t>;
constexpr int kWords = kRows / kLanes;

constexpr std::int64_t place_of(std::int64_t y) { return y % kWords * kLanes + y / kWords; }

template <class AnySquare>
GOLAD_FN void load_plane(const FourLeaves& leaves, int plane, AnySquare& square) {
  HWY_ALIGN std::uint64_t rows[kRows];
  for (std::int64_t half = 0; half < 2; ++half) {
    const LeafRow* west = leaves[2 * half] + std::int64_t{plane} * kLeafSide;
    const LeafRow* east = leaves[2 * half + 1] + std::int64_t{plane} * kLeafSide;
    _Pragma("GCC unroll 32") for (int y = 0; y < kLeafSide; ++y) {
      rows[place_of(half * kLeafSide + y)] = west[y] | std::uint64_t{east[y]} << kLeafSide;
    }
  }
  for (std::int64_t word = 0; word < kWords; ++word)
    square.at(word, plane) = Word(hn::Load(Lanes(), rows + word * kLanes));
}

template <class AnySquare>
GOLAD_FN void store_center_of_plane(AnySquare& square, int plane, Leaf& leaf) {
  HWY_ALIGN std::uint64_t rows[kRows];
  for (std::int64_t word = 0; word < kWords; ++word)
    hn::Store(shift_down<kLeafSide / 2>(square.at(word, plane)).bits, Lanes(),
              rows + word * kLanes);
  _Pragma("GCC unroll 32") for (int y = 0; y < kLeafSide; ++y) {
    leaf[plane * kLeafSide + y] = static_cast<LeafRow>(rows[place_of(y + kLeafSide / 2)]);
  }
}

struct LeafJob {
  int generations;
  std::span<const FourLeaves> squares;
  Leaf* centers;

  template <class AnySquare>
  GOLAD_FN void operator()(AnySquare& square, std::size_t index) const {
    for (int plane = 0; plane < square.planes(); ++plane) load_plane(squares[index], plane, square);
    square.step(generations);
    for (int plane = 0; plane < square.planes(); ++plane)
      store_center_of_plane(square, plane, centers[index]);
  }
};

/// Steps a square in each lane, with a word for each row. So it can leave out the rows that the
/// centers no longer depend on, which are a quarter of all.
template <class Logic>
class SquaresInLanes {
 public:
  GOLAD_FN explicit SquaresInLanes(Logic& logic) : logic_(logic) {}

  GOLAD_FN void step(const FourLeaves* squares, int generations, Leaf* centers) {
    for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) load(squares, plane);
    for (Cells& row : rows_) row = logic_.from_stored(row);
    for (int margin = generations - 1; margin >= 0; --margin)
      step_rows(kFirstOfCenter - margin, kFirstOfCenter + kLeafSide + margin);
    for (Cells& row : std::span(rows_ + kFirstOfCenter, kLeafSide)) row = logic_.to_stored(row);
    for (int plane = 0; plane < Logic::kStoredPlanes; ++plane) store_centers(plane, centers);
  }

 private:
  using Cells = typename Logic::Cells;
  using Row = typename Logic::Row;
  static constexpr int kFirstOfCenter = kLeafSide / 2;

  GOLAD_FN void load(const FourLeaves* squares, std::ptrdiff_t plane) {
    HWY_ALIGN std::uint64_t rows[kRows][kLanes];
    for (int lane = 0; lane < kLanes; ++lane) {
      for (std::ptrdiff_t half = 0; half < 2; ++half) {
        const LeafRow* west = squares[lane][2 * half] + plane * kLeafSide;
        const LeafRow* east = squares[lane][2 * half + 1] + plane * kLeafSide;
        for (int y = 0; y < kLeafSide; ++y)
          rows[half * kLeafSide + y][lane] = west[y] | std::uint64_t{east[y]} << kLeafSide;
      }
    }
    for (int y = 0; y < kRows; ++y) rows_[y].plane[plane] = Word(hn::Load(Lanes(), rows[y]));
  }

  GOLAD_FN void store_centers(std::ptrdiff_t plane, Leaf* centers) {
    HWY_ALIGN std::uint64_t rows[kLeafSide][kLanes];
    for (int y = 0; y < kLeafSide; ++y)
      hn::Store(shift_down<kFirstOfCenter>(rows_[kFirstOfCenter + y].plane[plane]).bits, Lanes(),
                rows[y]);
    for (int lane = 0; lane < kLanes; ++lane) {
      for (int y = 0; y < kLeafSide; ++y)
        centers[lane][plane * kLeafSide + y] = static_cast<LeafRow>(rows[y][lane]);
    }
  }

  /// Two at a time, which share the gates that read only those two.
  GOLAD_FN void step_rows(int first, int end) {
    Row above = sum_of(logic_, rows_[first - 1]);
    Row upper = sum_of(logic_, rows_[first]);
    _Pragma("GCC unroll 2") for (Cells* row = rows_ + first; row != rows_ + end; row += 2) {
      const Row lower = sum_of(logic_, row[1]);
      const Row below = sum_of(logic_, row[2]);
      row[0] = logic_.next_cells(above, upper, lower, row[0]);
      row[1] = logic_.next_cells(below, upper, lower, row[1]);
      above = lower;
      upper = below;
    }
  }

  Logic& logic_;
  Cells rows_[kRows]{};
};

}  // namespace

void step_leaves(const cpu::Kernel& kernel, int generations, std::span<const FourLeaves> squares,
                 Leaf* centers) {
  std::size_t done = 0;
  if (!kernel.compiled && squares.size() >= kLanes) {
    with_circuit(kernel.circuit, kernel.terms, [&]<class Logic>(Logic logic) HWY_ATTR {
      SquaresInLanes<Logic> lanes(logic);
      for (; done + kLanes <= squares.size(); done += kLanes)
        lanes.step(&squares[done], generations, centers + done);
    });
  }
  if (done == squares.size()) return;
  for_each_square<std::uint64_t, kWords>(
      kernel, squares.size() - done, LeafJob{generations, squares.subspan(done), centers + done});
}

}  // namespace golad::hashlife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace golad::hashlife {

HWY_EXPORT(step_leaves);

void step_leaves(const cpu::Kernel& kernel, int generations, std::span<const FourLeaves> squares,
                 Leaf* centers) {
  HWY_DYNAMIC_DISPATCH(step_leaves)(kernel, generations, squares, centers);
}

}  // namespace golad::hashlife
#endif
