#pragma once

#include <array>
#include <span>

#include "core/stepping/cpu/compiled/kernel.h"

namespace golad::analysis {

inline constexpr int kPatchRows = 32;
/// On each side of a patch, a copy of so many of its neighbors' cells.
inline constexpr int kHalo = 4;
inline constexpr std::uint64_t kOwnColumns = ~std::uint64_t{0} << 2 * kHalo >> kHalo;

/// One plane of a patch of 64 by 32 cells, with its rows where `row_place` says.
struct alignas(64) PatchPlane {
  std::array<std::uint64_t, kPatchRows> rows{};
};

/// For vectors of so many rows.
constexpr int row_place(int y, int lanes) {
  return y % (kPatchRows / lanes) * lanes + y / (kPatchRows / lanes);
}

struct PatchChange {
  /// The columns that changed: in the top rows of its own, in any, and in the bottom ones.
  std::array<std::uint64_t, 3> columns;
  /// Its own cells that are now not dead.
  std::int64_t occupied;
};

/// Steps each patch by up to `kHalo` generations, and leaves its halo as it was. A patch's planes
/// lie side by side.
void step_patches(const cpu::Kernel& kernel, int generations, PatchPlane* planes,
                  std::span<const int> patches, PatchChange* changes);

}  // namespace golad::analysis
