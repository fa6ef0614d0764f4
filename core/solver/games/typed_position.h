#pragma once

#include <string_view>

#include "core/board/board.h"

namespace golad::solver {

struct TypedPosition {
  Board board;
  Cell mover = Cell::Red;
};

/// "AA../..BB blue", as `SmallGolad::text` writes it. Throws `BadInput`.
[[nodiscard]] TypedPosition parse_position(std::string_view text);

}  // namespace golad::solver
