#pragma once

// The instruction sets that Highway compiles for. Include this before any of Highway's headers.
//
// Vectors of unknown size cannot be members of the rule's structs, so those CPUs use NEON or
// scalars. SSSE3 and AVX3_DL would add little but the time that they take to compile.
#define HWY_DISABLED_TARGETS \
  (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | HWY_AVX3_DL)

#include <hwy/targets.h>
