// Highway compiles this file once for each instruction set, and picks one at run time.

#include "core/stepping/cpu/tile.h"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "core/base/arithmetic.h"
#include "core/platform/system.h"
#include "core/stepping/cpu/rows.h"
#include "core/stepping/cpu/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stepping/cpu/tile.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace golad::cpu::HWY_NAMESPACE {
namespace {

// Each builds on the one before.
// clang-format off
#include "core/stepping/cpu/word.inc"
#include "kernels/circuits.inc"
#include "core/stepping/cpu/loops.inc"
#include "core/stepping/cpu/window.inc"
#include "core/stepping/cpu/strips.inc"
// clang-format on

}  // namespace

std::int64_t window_height(const Program& program) {
  int planes = program.kinds().age_planes();
  with_circuit(program.circuit_for_planes(), {},
               [&]<class Logic>(const Logic&) HWY_ATTR { planes += Logic::kPlanes; });
  return TileWindow::height_for(planes);
}

Size largest_tile(const Pass& pass) {
  return {kWindowWidth - 2 * pass.left_halo(),
          window_height(pass.kernel.program) - pass.halo_rows()};
}

void step_area(const Pass& pass, Rect area, std::uint64_t* scratch) {
  const std::int64_t width = HWY_NAMESPACE::largest_tile(pass).width;
  const Loops loops = loops_of(pass.kernel);
  for (Rect tile{area.x, area.y, width, area.height}; tile.x < area.right(); tile.x += width) {
    TileWindow(loops, pass, intersection(tile, area), scratch).step();
    give_way();
  }
}

void step_area_once(const Pass& pass, Rect area) {
  const Loops loops = loops_of(pass.kernel);
  with_circuit(pass.kernel.circuit, {}, [&]<class Logic>(const Logic&) HWY_ATTR {
    StripsOf<Logic>::step_area(loops, pass, area);
  });
  give_way();
}

int vector_bytes() { return kWordBytes; }
std::int64_t scratch_bytes() { return kScratchBytes; }
std::int64_t target() { return HWY_TARGET; }

}  // namespace golad::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace golad::cpu {

HWY_EXPORT(window_height);
HWY_EXPORT(largest_tile);
HWY_EXPORT(step_area);
HWY_EXPORT(step_area_once);
HWY_EXPORT(scratch_bytes);
HWY_EXPORT(vector_bytes);
HWY_EXPORT(target);

int generations_per_pass(const Program& program) {
  constexpr std::int64_t kLowestForLongPasses = 320;
  return HWY_DYNAMIC_DISPATCH(window_height)(program) >= kLowestForLongPasses ? 32 : 16;
}

Size largest_tile(const Pass& pass) { return HWY_DYNAMIC_DISPATCH(largest_tile)(pass); }

Words allocate_scratch() {
  return allocate_words(HWY_DYNAMIC_DISPATCH(scratch_bytes)() / sizeof(std::uint64_t));
}

void step_area(const Pass& pass, Rect area, std::uint64_t* scratch) {
  HWY_DYNAMIC_DISPATCH(step_area)(pass, area, scratch);
}

void step_area_once(const Pass& pass, Rect area) {
  HWY_DYNAMIC_DISPATCH(step_area_once)(pass, area);
}

int word_bytes() { return HWY_DYNAMIC_DISPATCH(vector_bytes)(); }

void leave_out_avx512() {
#if HWY_ARCH_X86
  // Highway numbers the better sets lower.
  hwy::DisableTargets(HWY_AVX2 - 1);
#endif
}

std::string_view instruction_set() {
  const std::int64_t chosen = HWY_DYNAMIC_DISPATCH(target)();
  if (kInBrowser) return "WebAssembly SIMD";
  return chosen == HWY_AVX3 ? "AVX-512" : hwy::TargetName(chosen);
}

}  // namespace golad::cpu
#endif
