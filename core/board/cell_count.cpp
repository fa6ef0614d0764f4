#include "core/board/cell_count.h"

#include <fmt/core.h>

namespace golad {

std::string to_string(CellCount count) { return fmt::format("{}", count.number_); }

std::string with_commas(CellCount count) {
  const std::string digits = to_string(count);
  std::string text;
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (at > 0 && (digits.size() - at) % 3 == 0) text += ',';
    text += digits[at];
  }
  return text;
}

}  // namespace golad
