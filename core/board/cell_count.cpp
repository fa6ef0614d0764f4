#include "core/board/cell_count.h"

#include "core/io/text.h"

namespace golad {

std::string to_string(CellCount count) { return std::to_string(count.number()); }

std::string with_commas(CellCount count) { return with_commas(count.number()); }

}  // namespace golad
