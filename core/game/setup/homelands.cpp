#include "core/game/setup/homelands.h"

#include "core/board/soup.h"
#include "core/board/transform.h"

// All in integers, since a seed must give the same start everywhere.

namespace golad {
namespace {

/// Places are in these parts of the way from the board's center to its edge.
constexpr std::int64_t kParts = 1000;
constexpr std::int64_t kNearest = 450;
constexpr std::int64_t kFurthest = 650;

Point first_place(Random& random) {
  while (true) {
    const Point place{random.between(-kFurthest, kFurthest), random.between(-kFurthest, kFurthest)};
    const std::int64_t squared = squared_distance(place, {});
    if (squared >= kNearest * kNearest && squared <= kFurthest * kFurthest) return place;
  }
}

/// Two players are a quarter turn apart. If they were opposite, blue could mirror every turn.
Point next_place(Point place, int players) {
  if (players != 3) return {-place.y, place.x};
  constexpr std::int64_t kSineOfThird = 866;
  return {-place.x / 2 - place.y * kSineOfThird / kParts,
          -place.y / 2 + place.x * kSineOfThird / kParts};
}

/// Opposite parts give opposite cells, on a side of odd or even length.
std::int64_t cell_at(std::int64_t parts, std::int64_t side) {
  const std::int64_t outwards = side / 2 + std::abs(parts) * side / (2 * kParts);
  return parts >= 0 ? outwards : side - 1 - outwards;
}

}  // namespace

Board make_homelands(const Settings& settings, Random& random) {
  const auto [width, height] = settings.size;
  const std::int64_t side = std::min(width, height);
  const std::int64_t radius = std::min(std::max<std::int64_t>(side / 40, 7), side / 8);
  Board soup = make_soup({2 * radius + 1, 2 * radius + 1}, 1, {settings.density, random.bits()});
  Board board(settings.size, settings.players);
  Point place = first_place(random);
  for (int player = 0; player < settings.players; ++player) {
    const Point corner{cell_at(place.x, width) - radius, cell_at(place.y, height) - radius};
    for_each_live(soup, [&](Point cell, Cell /*red*/) {
      if (squared_distance(cell, {radius, radius}) <= radius * (radius + 1) &&
          board.bounds().contains(corner + cell))
        board.set(corner + cell, player_color(player));
    });
    soup = transformed(soup, Orientation{false, 1});
    place = next_place(place, settings.players);
  }
  return board;
}

}  // namespace golad
