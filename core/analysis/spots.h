#pragma once

#include <span>
#include <utility>
#include <vector>

#include "core/board/board.h"
#include "core/board/population.h"
#include "core/rules/rule.h"

namespace golad::analysis {

/// In the order of an `Arrangement`'s bits.
inline constexpr std::array<Point, kMaxNeighbors> kNeighborPlaces{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// A cell that is not dead.
struct Spot {
  Point at;
  Cell cell = Cell::Red;

  friend constexpr bool operator==(Spot, Spot) = default;
};

/// Red for a dying cell, since a rule with states has one color.
constexpr Cell owner_of(Spot spot) { return is_dying(spot.cell) ? Cell::Red : spot.cell; }

/// A sparse pattern, in reading order.
using Spots = std::vector<Spot>;

struct HashOfPlaces {
  std::size_t operator()(Point point) const;
  std::size_t operator()(const Spots& spots) const;
};

constexpr bool reads_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
void put_in_order(Spots& spots);

[[nodiscard]] Rect bounds_of(const Spots& spots);
[[nodiscard]] Spots moved(Spots spots, Point by);
/// With the corner of their box at (0,0).
[[nodiscard]] Spots at_origin(Spots spots);
/// With every live cell red.
[[nodiscard]] Spots uncolored(Spots spots);
[[nodiscard]] inline Spots form_of(Spots spots) { return at_origin(uncolored(std::move(spots))); }
[[nodiscard]] bool is_one_color(const Spots& spots);
/// The kinds matter only under a rule table, all of whose states count.
[[nodiscard]] Population population_of(const Spots& spots, Kinds kinds = {});
/// Where both have a spot, it is that of `a`.
[[nodiscard]] Spots united(const Spots& a, const Spots& b);

[[nodiscard]] Spots spots_of(const Board& board);
/// All must lie on it.
[[nodiscard]] Board board_of(const Spots& spots, Size size, Kinds kinds);

/// Two cells that are further apart than this, across or down, have no neighbor in common.
constexpr std::int64_t touching_distance(const Rule& rule) { return 2 * rule.range(); }

/// Two spots are in one cluster if they are at most `reach` apart, across and down.
[[nodiscard]] std::vector<Spots> clusters_of(const Spots& spots, std::int64_t reach);

}  // namespace golad::analysis
