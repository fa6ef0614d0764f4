#pragma once

#include <cstdint>
#include <string_view>

#include "core/board/board.h"
#include "core/rules/program.h"

namespace golad::cpu {

/// More generations a pass spread the trip through memory further, but thicken the halo. The
/// dearer the circuit, the sooner the halo costs more than the trip.
constexpr int generations_per_pass(kernels::Circuit circuit) {
  using enum kernels::Circuit;
  return circuit == LifeOneColor || circuit == LifeRedOrBlue ? 32 : 16;
}

/// One trip over the board, which advances it by up to `generations_per_pass`.
struct Pass {
  const Board& from;
  Board& to;
  Program program;
  Edges edges;
  int generations;

  /// A tile and its halo make a window. Windows start on a byte.
  [[nodiscard]] std::int64_t left_halo() const { return round_up(generations, 8); }
  /// The rows above and below a tile, together.
  [[nodiscard]] std::int64_t halo_rows() const { return 2 * std::int64_t{generations}; }
};

/// A window's height is a multiple of this: eight bands, stepped two rows at a time.
inline constexpr std::int64_t kWindowRowStep = 16;

/// A window is one to this many times as wide as the narrowest.
inline constexpr int kWindowWidths = 4;

/// The tile whose window best fills the cache.
[[nodiscard]] Size largest_tile(const Pass& pass);

/// Memory in which one thread steps its windows.
[[nodiscard]] Words allocate_scratch();

/// Writes `area` of `pass.to`, tile by tile. It must start on a byte, end on one or at the board's
/// edge, and be no taller than a tile.
void step_area(const Pass& pass, Rect area, std::uint64_t* scratch);

/// The instruction set that `step_area` uses, such as "AVX2".
[[nodiscard]] std::string_view instruction_set();

}  // namespace golad::cpu
