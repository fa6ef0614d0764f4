#pragma once

#include <array>
#include <cstdint>

#include "core/board/cell.h"

// The plane as a quadtree in which equal squares are one. A square of level n has 2^n cells a side.

namespace golad::hashlife {

/// A square in its `Forest`. Whether it is a leaf shows in the number, so that the same four parts
/// are never of two levels.
using Id = std::uint32_t;
inline constexpr Id kLeafBit = 1U << 31;
/// At any level.
inline constexpr Id kEmpty = 0;

/// Northwest, northeast, southwest, southeast.
using Quad = std::array<Id, 4>;

/// A node with its center at (0,0).
struct Root {
  Id id = kEmpty;
  int level = 0;
};

/// Large, since a lookup that misses the cache costs as much as stepping thousands of cells.
inline constexpr int kLeafLevel = 5;
inline constexpr int kLeafSide = 1 << kLeafLevel;
/// Cell x is bit x.
using LeafRow = std::uint32_t;
/// The rows of plane 0, then those of plane 1, as far as there are planes.
using Leaf = std::array<LeafRow, std::size_t{kMaxPlanes} * kLeafSide>;

/// Under a rule table, cells are stepped one by one, and a small leaf is found sooner than that.
inline constexpr int kStateLeafLevel = 2;
inline constexpr int kStateLeafSide = 1 << kStateLeafLevel;
/// A byte for each cell's state, row by row.
using StateLeaf = std::array<std::uint8_t, std::size_t{kStateLeafSide} * kStateLeafSide>;

}  // namespace golad::hashlife
