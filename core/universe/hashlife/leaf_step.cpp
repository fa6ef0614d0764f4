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

}  // namespace

void step_leaves(const cpu::Kernel& kernel, int generations, std::span<const FourLeaves> squares,
                 Leaf* centers) {
  for_each_square<kWords>(kernel, squares.size(), LeafJob{generations, squares, centers});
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
