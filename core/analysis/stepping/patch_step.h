#pragma once

#include <array>
#include <span>

#include "core/stepping/cpu/compiled/kernel.h"

namespace golad::analysis {

using PatchRow = std::uint32_t;
inline constexpr int kPatchSide = 32;
/// On each side of a patch, so many cells are its neighbors'. They are empty but while it steps.
inline constexpr int kHalo = 2;
inline constexpr int kOwnSide = kPatchSide - 2 * kHalo;
inline constexpr PatchRow kOwnColumns = ~PatchRow{0} << 2 * kHalo >> kHalo;

/// One plane of a patch, with its rows where `row_place` says.
struct alignas(64) PatchPlane {
  std::array<PatchRow, kPatchSide> rows{};
};

/// For vectors of so many rows.
constexpr int row_place(int y, int lanes) {
  return y % (kPatchSide / lanes) * lanes + y / (kPatchSide / lanes);
}

/// The numbers of the patches around one, in reading order.
using PatchNeighbors = std::array<int, 8>;

/// Where a patch has changed: a bit for each edge that lies in a neighbor's halo, and one for all.
using PatchChange = unsigned;
enum ChangedPart : std::uint8_t { kTop = 1, kBottom = 2, kLeft = 4, kRight = 8, kAnywhere = 16 };

/// From the columns that have changed in its top rows, in any of its rows, and in its bottom ones.
[[gnu::always_inline]] inline PatchChange change_of(PatchRow top, PatchRow any, PatchRow bottom) {
  constexpr PatchRow kEdge = (1U << kHalo) - 1;
  const auto part = [](PatchRow columns, ChangedPart which) {
    return static_cast<PatchChange>(columns != 0) * which;
  };
  return part(top, kTop) + part(bottom, kBottom) + part(any & kEdge << kHalo, kLeft) +
         part(any & kEdge << kOwnSide, kRight) + part(any, kAnywhere);
}

/// One step of some patches, by up to `kHalo` generations. A patch's planes lie side by side.
struct PatchStep {
  int generations = 0;
  int planes = 0;
  const PatchPlane* before = nullptr;
  PatchPlane* after = nullptr;
  /// By the patch's number.
  const PatchNeighbors* neighbors = nullptr;
  /// Likewise. Unless it is null, it is given the count of each patch's cells that are not dead.
  int* occupied = nullptr;
  std::span<const int> patches;
  /// One for each of `patches`.
  PatchChange* changes = nullptr;
};

/// Gives the sum of what it has added to `occupied`.
std::int64_t step_patches(const cpu::Kernel& kernel, const PatchStep& step);

}  // namespace golad::analysis
