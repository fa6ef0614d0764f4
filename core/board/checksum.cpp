#include "core/board/checksum.h"

#include <xxhash.h>

#include <algorithm>
#include <span>

namespace golad {

std::uint64_t checksum(const Board& board) {
  return checksum_of_size(board.size()) + checksum_of_rows(board, 0);
}

std::uint64_t checksum_of_size(Size size) {
  const std::array sides{size.width, size.height};
  return XXH3_64bits(sides.data(), sizeof sides);
}

std::uint64_t checksum_of_rows(const Board& rows, std::int64_t top) {
  std::uint64_t sum = 0;
  for (std::int64_t y = 0; y < rows.height(); ++y) {
    for (int plane = 0; plane < rows.planes(); ++plane) {
      const std::span row(rows.row(y, plane), rows.words_per_row());
      if (std::all_of(row.begin(), row.end(), [](std::uint64_t word) { return word == 0; })) {
        continue;
      }
      const std::int64_t seed = 1 + (top + y) * kMaxColorPlanes + plane % kMaxColorPlanes +
                                (std::int64_t{plane / kMaxColorPlanes} << 56);
      sum += XXH3_64bits_withSeed(row.data(), row.size_bytes(), seed);
    }
  }
  return sum;
}

}  // namespace golad
