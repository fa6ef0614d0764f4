#include "core/game/gestures/places.h"

#include <algorithm>

#include "core/io/text.h"

namespace golad {

std::vector<Rect> places_of(const std::vector<Action>& actions) {
  constexpr std::int64_t kWidestGap = 12;
  // A gesture's actions come together. Looking back only so far keeps a long turn quick.
  constexpr std::ptrdiff_t kRecentPlaces = 64;
  std::vector<Rect> places;
  for (const Action& action : actions) {
    const Rect cell = Rect::at(action.target, {1, 1});
    const auto older = places.rbegin() + std::min(std::ssize(places), kRecentPlaces);
    const auto near = std::find_if(places.rbegin(), older, [&](Rect place) {
      const Rect both = hull(place, cell);
      return place.grown(kWidestGap).contains(cell) ||
             std::max(both.width, both.height) <= 2 * kStrikeRadius + 1;
    });
    if (near == older) {
      places.push_back(cell);
    } else {
      *near = hull(*near, cell);
    }
  }
  return places;
}

std::string to_string(const std::vector<Rect>& places, std::string_view separator) {
  return join(places, separator, [](Rect place) { return to_string(place.center()); });
}

}  // namespace golad
