#include "core/board/soup.h"

#include <cmath>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/platform/system.h"

namespace golad {
namespace {

/// 64 bits, each set with the chance `threshold` / 2^63. It compares 64 random numbers with the
/// threshold at once, from the top bit down, and stops when all are decided.
std::uint64_t biased_bits(Random& random, std::uint64_t threshold) {
  if (threshold >> 63 != 0) return ~std::uint64_t{0};
  std::uint64_t below = 0;
  std::uint64_t undecided = ~std::uint64_t{0};
  for (threshold <<= 1; threshold != 0 && undecided != 0; threshold <<= 1) {
    const std::uint64_t decided = undecided & random.bits();
    if (threshold >> 63 != 0) below |= decided;
    undecided &= ~decided;
  }
  return below;
}

/// The player numbers of 64 cells, as two bits each.
struct PlayerBits {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

PlayerBits random_players(Random& random, int colors) {
  PlayerBits players;
  if (colors > 1) players.low = random.bits();
  if (colors > 2) players.high = random.bits();
  while (colors == 3 && (players.low & players.high) != 0) {
    const std::uint64_t fourth = players.low & players.high;
    players.low ^= fourth & random.bits();
    players.high ^= fourth & random.bits();
  }
  return players;
}

}  // namespace

Board make_soup(Size size, Kinds kinds, Soup soup, const WorkContext& context, std::int64_t top) {
  if (std::isnan(soup.density) || soup.density < 0 || soup.density > 1) {
    throw BadInput("the density must be from 0 to 1");
  }
  check_symmetry(soup.symmetry, size);
  Board board(size, kinds);
  const auto threshold = static_cast<std::uint64_t>(std::ldexp(soup.density, 63));
  for (std::int64_t y = 0; y < size.height; ++y) {
    // Streams of its own for each row, so that a band can be made without the rows above it.
    Random life(soup.seed, 2 * (top + y));
    Random color(soup.seed, 2 * (top + y) + 1);
    for (std::int64_t word = 0; word < board.words_per_row(); ++word) {
      const std::int64_t cells = std::min<std::int64_t>(kWordBits, size.width - word * kWordBits);
      const std::uint64_t live = biased_bits(life, threshold) & low_bits(cells);
      const PlayerBits players = random_players(color, kinds.colors);
      const std::array planes{live & ~players.low, live & players.low, live & players.high};
      for (int plane = 0; plane < kinds.color_planes(); ++plane) {
        board.row(y, plane)[word] = planes[plane];
      }
    }
    if (y % 16 == 0) give_way();
    if (y % 256 == 0) context.report(ratio(y, size.height));
  }
  impose(soup.symmetry, board);
  return board;
}

}  // namespace golad
