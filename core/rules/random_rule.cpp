#include "core/rules/random_rule.h"

#include "core/rules/hensel.h"

namespace golad {
namespace {

enum class Family : std::uint8_t { Totalistic, Hensel, Map };

/// With any of the counts that have a bit in `allowed`.
Arrangements random_side(Random& random, Family family, Neighborhood neighborhood,
                         unsigned allowed) {
  Arrangements side;
  const auto perhaps = [&](Arrangements part) {
    if (random.bits() % 2 == 0) side = side.with(part);
  };
  for (int count = 0; count <= kMaxNeighbors; ++count) {
    if (family == Family::Hensel && !hensel_letters(count).empty()) {
      for (const HenselLetter& letter : hensel_letters(count)) perhaps(letter.all);
    } else {
      perhaps(counts({count}, neighborhood));
    }
  }
  const std::uint64_t seed = random.bits();
  return Arrangements::where([&](Arrangement live) {
    live &= all_of(neighborhood);
    return (allowed >> std::popcount(live) & 1) != 0 &&
           (family == Family::Map ? Random(seed, live).bits() % 2 == 0 : side.has(live));
  });
}

}  // namespace

Rule random_rule(Random& random, int colors) {
  if (random.between(0, 3) == 0)
    return colors == kMaxColors && random.between(0, 1) == 0 ? kQuadLife : kLife;
  using enum Neighborhood;
  const Family family = random.any_of(
      std::array{Family::Totalistic, Family::Totalistic, Family::Hensel, Family::Map});
  const Neighborhood neighborhood =
      family == Family::Hensel ? Moore
                               : random.any_of(std::array{Moore, Moore, Hexagonal, VonNeumann});
  // Births from three parents alone, or from odd numbers, have circuits of their own.
  constexpr unsigned kAny = 0x1ff;
  const unsigned parents = random.any_of(std::array{kAny, kAny, 0xaaU, 0x08U});
  const int most_states = colors == 1 ? random.any_of(std::array{2, 2, 6, kMaxStates}) : 2;
  return {random_side(random, family, neighborhood, parents),
          random_side(random, family, neighborhood, kAny), neighborhood,
          static_cast<int>(random.between(2, most_states))};
}

}  // namespace golad
