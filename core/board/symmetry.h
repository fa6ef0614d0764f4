#pragma once

#include <string_view>

#include "core/board/board.h"

namespace golad {

/// Named as in Catagolue. Whether the center is a cell, an edge or a corner follows from the size.
enum class Symmetry : std::uint8_t { C1, C2, C4, D2Plus, D2Cross, D4Plus, D4Cross, D8 };

inline constexpr std::array<std::string_view, 8> kSymmetryNames{"C1",   "C2",   "C4",   "D2_+",
                                                                "D2_x", "D4_+", "D4_x", "D8"};

/// Throws `BadInput` if it needs a square, and `size` is none.
void check_symmetry(Symmetry symmetry, Size size);
/// Each cell becomes the first, in reading order, of those that the symmetry takes it to.
void impose(Symmetry symmetry, Board& board);

}  // namespace golad
