#pragma once

#include <vector>

#include "core/rules/neighborhood.h"

namespace golad {

/// One of Alan Hensel's names for an arrangement of neighbors, however it is turned or mirrored.
struct HenselLetter {
  char letter;
  Arrangement example;
  Arrangements all;
};

/// Those for so many live neighbors, in alphabetical order. 0 and 8 have none.
[[nodiscard]] const std::vector<HenselLetter>& hensel_letters(int count);

}  // namespace golad
