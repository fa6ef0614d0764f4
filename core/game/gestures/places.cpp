#include "core/game/gestures/places.h"

#include <algorithm>
#include <ranges>

#include "core/io/text.h"

namespace golad {

std::vector<Rect> places_of(const std::vector<Action>& actions) {
  constexpr std::int64_t kWidestGap = 12;
  // A gesture's actions come together. Looking back only so far keeps a long turn quick.
  constexpr int kRecentPlaces = 64;
  std::vector<Rect> places;
  for (const Action& action : actions) {
    const Rect cell = Rect::at(action.target, {1, 1});
    auto recent = places | std::views::reverse | std::views::take(kRecentPlaces);
    const auto near = std::ranges::find_if(
        recent, [&](Rect place) { return place.grown(kWidestGap).contains(cell); });
    if (near == recent.end()) {
      places.push_back(cell);
    } else {
      *near = hull(*near, cell);
    }
  }
  return places;
}

std::string to_string(const std::vector<Rect>& places, std::string_view separator) {
  std::vector<std::string> centers(places.size());
  std::ranges::transform(places, centers.begin(),
                         [](Rect place) { return to_string(place.center()); });
  return join(centers, separator);
}

}  // namespace golad
