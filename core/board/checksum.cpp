#include "core/board/checksum.h"

#include <xxhash.h>

#include <algorithm>
#include <span>

namespace golad {

std::uint64_t checksum(const Board& board) {
  const std::array sides{board.width(), board.height()};
  std::uint64_t sum = XXH3_64bits(sides.data(), sizeof sides);
  for (std::int64_t y = 0; y < board.height(); ++y) {
    for (int plane = 0; plane < board.planes(); ++plane) {
      const std::span row(board.row(y, plane), board.words_per_row());
      if (std::all_of(row.begin(), row.end(), [](std::uint64_t word) { return word == 0; })) {
        continue;
      }
      sum += XXH3_64bits_withSeed(row.data(), row.size_bytes(), 1 + y * kMaxPlanes + plane);
    }
  }
  return sum;
}

}  // namespace golad
