// Highway compiles this file once for each instruction set, and picks one at run time.

#include "core/analysis/stepping/patch_step.h"

#include <algorithm>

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

constexpr int kWords = kPatchRows / kLanes;

constexpr PatchPlane kOwnCells = [] {
  PatchPlane own;
  for (int y = kHalo; y < kPatchRows - kHalo; ++y) own.rows[row_place(y, kLanes)] = kOwnColumns;
  return own;
}();

GOLAD_FN Word word_of(const PatchPlane& plane, std::int64_t word) {
  return Word(hn::Load(Lanes(), &plane.rows[word * kLanes]));
}

GOLAD_FN void set_word(PatchPlane& plane, std::int64_t word, Word cells) {
  hn::Store(cells.bits, Lanes(), &plane.rows[word * kLanes]);
}

struct PatchJob {
  int generations;
  PatchPlane* planes;
  std::span<const int> patches;
  PatchChange* changes;

  template <class AnySquare>
  GOLAD_FN void operator()(AnySquare& square, std::size_t index) const {
    PatchPlane* patch = planes + std::int64_t{patches[index]} * square.planes();
    for (int plane = 0; plane < square.planes(); ++plane) {
      GOLAD_UNROLL
      for (int word = 0; word < kWords; ++word)
        square.at(word, plane) = word_of(patch[plane], word);
    }
    square.step(generations);
    changes[index] = keep(square, patch);
  }

  template <class AnySquare>
  GOLAD_FN static PatchChange keep(AnySquare& square, PatchPlane* patch) {
    HWY_ALIGN std::uint64_t changed[kPatchRows];
    Word any_row(0);
    auto count = hn::Zero(Lanes());
    GOLAD_UNROLL
    for (std::int64_t word = 0; word < kWords; ++word) {
      const Word own = word_of(kOwnCells, word);
      Word occupied(0);
      Word differs(0);
      for (int plane = 0; plane < square.planes(); ++plane) {
        const Word before = word_of(patch[plane], word);
        const Word change = (before ^ square.at(word, plane)) & own;
        set_word(patch[plane], word, before ^ change);
        differs = differs | change;
        occupied = occupied | square.at(word, plane);
      }
      hn::Store(differs.bits, Lanes(), changed + word * kLanes);
      any_row = any_row | differs;
      count = hn::Add(count, hn::PopulationCount((occupied & own).bits));
    }
    PatchChange change{{}, static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(Lanes(), count)))};
    GOLAD_UNROLL
    for (int y = 0; y < kHalo; ++y) {
      change.columns[0] |= changed[row_place(kHalo + y, kLanes)];
      change.columns[2] |= changed[row_place(kPatchRows - 2 * kHalo + y, kLanes)];
    }
    for (int by = 1; by < kLanes; by *= 2) any_row = any_row | rotated(any_row, by);
    change.columns[1] = hn::GetLane(any_row.bits);
    return change;
  }
};

}  // namespace

void step_patches(const cpu::Kernel& kernel, int generations, PatchPlane* planes,
                  std::span<const int> patches, PatchChange* changes) {
  for_each_square<kWords>(kernel, patches.size(), PatchJob{generations, planes, patches, changes});
}

}  // namespace golad::analysis::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace golad::analysis {

HWY_EXPORT(step_patches);

void step_patches(const cpu::Kernel& kernel, int generations, PatchPlane* planes,
                  std::span<const int> patches, PatchChange* changes) {
  HWY_DYNAMIC_DISPATCH(step_patches)(kernel, generations, planes, patches, changes);
}

}  // namespace golad::analysis
#endif
