#include "core/solver/graph.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/error.h"

namespace golad::solver {

void remove_repeats(Keys& keys, std::size_t first) {
  const std::size_t count = keys.size() - first;
  if (count < 2) return;
  if (count > kMostMoves) throw Failure("a position has more moves than the solver can count");

  // A hash table of places in the list, counted from 1, and sparse so that branches are foreseen.
  constexpr int kMostBits = 15;
  const int bits = std::min(static_cast<int>(std::bit_width(count)) + 3, kMostBits);
  const std::size_t mask = (std::size_t{1} << bits) - 1;
  std::array<std::uint16_t, 1 << kMostBits> places;
  std::fill_n(places.begin(), mask + 1, 0);

  Key* list = keys.data() + first;
  std::uint16_t kept = 0;
  for (std::size_t next = 0; next < count; ++next) {
    const Key key = list[next];
    std::size_t at = hash_of(key, bits);
    while (places[at] != 0 && list[places[at] - 1] != key) at = (at + 1) & mask;
    if (places[at] != 0) continue;
    list[kept] = key;
    places[at] = ++kept;
  }
  keys.resize(first + kept);
}

}  // namespace golad::solver
