// Highway compiles this file once for each instruction set, and picks one at run time.

#include "core/analysis/stepping/patch_step.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/board/bits.h"
#include "core/stepping/cpu/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/analysis/stepping/patch_step.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace golad::analysis::HWY_NAMESPACE {
namespace {

// Each builds on the one before.
// clang-format off
#include "core/stepping/cpu/word.inc"
#include "kernels/circuits.inc"
#include "core/stepping/cpu/square.inc"
// clang-format on

constexpr int kLanes = kRowsInWord<PatchRow>;
constexpr int kWords = kPatchSide / kLanes;

constexpr PatchPlane rows_with(int first, int end, PatchRow columns) {
  PatchPlane plane;
  for (int y = first; y < end; ++y) plane.rows[row_place(y, kLanes)] = columns;
  return plane;
}
constexpr PatchPlane kOwnCells = rows_with(kHalo, kPatchSide - kHalo, kOwnColumns);
constexpr PatchPlane kTopHalo = rows_with(0, kHalo, ~PatchRow{0});
constexpr PatchPlane kBottomHalo = rows_with(kPatchSide - kHalo, kPatchSide, ~PatchRow{0});
static_assert(kHalo <= kWords, "a word has at most one row of each halo");

GOLAD_FN Word word_of(const PatchPlane& plane, std::int64_t word) {
  return load(reinterpret_cast<const std::uint8_t*>(&plane.rows[word * kLanes]));
}

/// One plane of a patch's neighbors.
using PlanesAround = std::array<const PatchPlane*, 8>;

/// Row y of a halo, in every lane that could be its own. It is `theirs` in three patches in a row.
GOLAD_FN Word halo_row(const PatchPlane* const* three, int y, int theirs) {
  const int at = row_place(theirs, kLanes);
  const PatchRow row =
      three[0]->rows[at] >> kOwnSide | three[1]->rows[at] | three[2]->rows[at] << kOwnSide;
  return Word(std::uint64_t{row} << kPatchSide * (y / kWords % 2));
}

GOLAD_FN Word with_halo(const PatchPlane& own, const PlanesAround& around, int word) {
  constexpr std::uint64_t kLeftHalos = low_bits(kHalo) * 0x100000001;
  Word cells =
      word_of(own, word) | (shift_down<kOwnSide>(word_of(*around[3], word)) & Word(kLeftHalos)) |
      (shift_up<kOwnSide>(word_of(*around[4], word)) & Word(kLeftHalos << (kPatchSide - kHalo)));
  if (word < kHalo)
    cells = cells | (halo_row(&around[0], word, word + kOwnSide) & word_of(kTopHalo, word));
  if (const int y = kPatchSide - kWords + word; y >= kPatchSide - kHalo)
    cells = cells | (halo_row(&around[5], y, y - kOwnSide) & word_of(kBottomHalo, word));
  return cells;
}

GOLAD_FN std::uint64_t pair_at(const PatchRow* rows) {
  std::uint64_t pair = 0;
  std::memcpy(&pair, rows, sizeof pair);
  return pair;
}

/// `changed` has the changes of all of a patch's words, laid over each other. So a lane may stand
/// for more rows than a neighbor sees, which only wakes that one needlessly.
GOLAD_FN PatchChange change_in(Word changed) {
  std::array<PatchRow, kLanes> lanes;
  store(reinterpret_cast<std::uint8_t*>(lanes.data()), changed);
  std::uint64_t pairs = 0;
  GOLAD_UNROLL
  for (int lane = 0; lane < kLanes; lane += 2) pairs |= pair_at(&lanes[lane]);
  return change_of(lanes[kHalo / kWords], static_cast<PatchRow>(pairs | pairs >> kPatchSide),
                   lanes[kOwnSide / kWords]);
}

struct PatchJob {
  const PatchStep& step;

  template <class AnySquare>
  GOLAD_FN void operator()(AnySquare& square, std::size_t index) const {
    const std::int64_t planes = square.planes();
    const PatchNeighbors& neighbors = step.neighbors[step.patches[index]];
    const PatchPlane* before = step.before + step.patches[index] * planes;
    PatchPlane* after = step.after + step.patches[index] * planes;
    for (int plane = 0; plane < planes; ++plane) {
      PlanesAround around;
      GOLAD_UNROLL
      for (int side = 0; side < 8; ++side)
        around[side] = &step.before[neighbors[side] * planes + plane];
      GOLAD_UNROLL
      for (int word = 0; word < kWords; ++word)
        square.at(word, plane) = with_halo(before[plane], around, word);
    }
    square.step(step.generations);

    Word changed(0);
    GOLAD_UNROLL
    for (std::int64_t word = 0; word < kWords; ++word) {
      for (int plane = 0; plane < planes; ++plane) {
        const Word own = square.at(word, plane) & word_of(kOwnCells, word);
        changed = changed | (own ^ word_of(before[plane], word));
        store(reinterpret_cast<std::uint8_t*>(&after[plane].rows[word * kLanes]), own);
      }
    }
    step.changes[index] = change_in(changed);
  }
};

GOLAD_FN int count_occupied(const PatchPlane* planes, int count) {
  std::size_t sum = 0;
  _Pragma("GCC unroll 16") for (int at = 0; at < kPatchSide; at += 2) {
    std::uint64_t occupied = pair_at(&planes[0].rows[at]);
    for (int plane = 1; plane < count; ++plane) occupied |= pair_at(&planes[plane].rows[at]);
    sum += hwy::PopCount(occupied);
  }
  return static_cast<int>(sum);
}

/// `kPlanes` is the number of planes, or 0 for any.
template <int kPlanes>
[[gnu::noinline]] std::int64_t recount(const PatchStep& step) {
  const int planes = kPlanes > 0 ? kPlanes : step.planes;
  std::int64_t gain = 0;
  for (const std::int64_t patch : step.patches) {
    const int now = count_occupied(step.after + patch * planes, planes);
    gain += now - std::exchange(step.occupied[patch], now);
  }
  return gain;
}

}  // namespace

std::int64_t step_patches(const cpu::Kernel& kernel, const PatchStep& step) {
  for_each_square<PatchRow, kWords>(kernel, step.patches.size(), PatchJob{step});
  if (step.occupied == nullptr) return 0;
  return step.planes == 1   ? recount<1>(step)
         : step.planes == 2 ? recount<2>(step)
                            : recount<0>(step);
}

}  // namespace golad::analysis::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace golad::analysis {

HWY_EXPORT(step_patches);

std::int64_t step_patches(const cpu::Kernel& kernel, const PatchStep& step) {
  return HWY_DYNAMIC_DISPATCH(step_patches)(kernel, step);
}

}  // namespace golad::analysis
#endif
