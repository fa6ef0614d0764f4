#include "core/rules/hensel.h"

#include <string_view>

namespace golad {
namespace {

/// A letter, and its three rows. Those for 5 to 7 neighbors are these with live and dead exchanged.
constexpr std::array kDrawings = std::to_array<std::string_view>({
    "c o.. ... ...", "e .o. ... ...",

    "a oo. ... ...", "c o.o ... ...", "e .o. o.. ...", "i ... o.o ...", "k o.. ..o ...",
    "n ..o ... o..",

    "a oo. o.. ...", "c o.o ... o..", "e .o. o.o ...", "i ooo ... ...", "j .oo o.. ...",
    "k .o. ..o o..", "n o.o o.. ...", "q .oo ... o..", "r o.. o.o ...", "y o.. ..o o..",

    "a ooo o.. ...", "c o.o ... o.o", "e .o. o.o .o.", "i o.o o.o ...", "j .o. o.o o..",
    "k oo. ..o o..", "n ooo ... o..", "q .oo ..o o..", "r oo. o.o ...", "t o.. o.o o..",
    "w .oo o.. o..", "y o.o ..o o..", "z ..o o.o o..",
});

Arrangement drawn(std::string_view drawing) {
  constexpr std::array kPlaces{2, 3, 4, 6, 8, 10, 11, 12};
  Arrangement live = 0;
  for (int place = 0; place < kMaxNeighbors; ++place)
    live |= (drawing[kPlaces[place]] == 'o' ? 1U : 0U) << place;
  return live;
}

HenselLetter letter_for(char letter, Arrangement example) {
  return {letter, example, Arrangements::where([&](Arrangement live) {
            // Mirroring and transposing by turns goes through all eight images.
            for (int image = 0; image < 8; ++image) {
              live = image % 2 == 0 ? mirrored(live) : transposed(live);
              if (live == example) return true;
            }
            return false;
          })};
}

}  // namespace

const std::vector<HenselLetter>& hensel_letters(int count) {
  static const auto by_count = [] {
    std::array<std::vector<HenselLetter>, kMaxNeighbors + 1> letters;
    for (const std::string_view drawing : kDrawings) {
      const Arrangement live = drawn(drawing);
      const int number = std::popcount(live);
      letters[number].push_back(letter_for(drawing[0], live));
      if (2 * number == kMaxNeighbors) continue;
      letters[kMaxNeighbors - number].push_back(
          letter_for(drawing[0], live ^ all_of(Neighborhood::Moore)));
    }
    return letters;
  }();
  return by_count[count];
}

}  // namespace golad
