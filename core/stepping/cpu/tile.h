#pragma once

#include <cstdint>
#include <string_view>

#include "core/board/board.h"
#include "core/stepping/cpu/compiled/kernel.h"

namespace golad::cpu {

/// More generations a pass spread the trip through memory further, but thicken the halo. The more
/// planes there are, the lower a window is, and the sooner the halo costs more than the trip.
[[nodiscard]] int generations_per_pass(const Program& program);

/// One trip over the board, which advances it by up to `generations_per_pass`.
struct Pass {
  const Board& from;
  Board& to;
  const Kernel& kernel;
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

/// The same for a pass of one generation, and any area of whole words.
void step_area_once(const Pass& pass, Rect area);

/// Of the vectors that `step_area` uses, and HashLife too.
[[nodiscard]] int word_bytes();

/// For the whole process, to measure AVX2 on a CPU that has more. Before anything is stepped.
void leave_out_avx512();

/// The instruction set that `step_area` uses, such as "AVX2".
[[nodiscard]] std::string_view instruction_set();

}  // namespace golad::cpu
