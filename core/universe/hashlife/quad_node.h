#pragma once

#include <atomic>
#include <bit>

#include "core/universe/hashlife/node.h"

namespace golad::hashlife {

/// What a node knows of its future: one of these two, or the `known_mark` of a step.
using FutureMark = std::uint32_t;
inline constexpr FutureMark kUnknown = 0;
/// A task of the present leap is to work it out.
inline constexpr FutureMark kClaimed = 1;

/// For a future after 2^`log_step` generations. `is_odd` is that of the `Stride`.
constexpr FutureMark known_mark(int log_step, bool is_odd) {
  return kClaimed + 1 + 2 * log_step + (is_odd ? 1 : 0);
}

struct QuadNode {
  Quad parts;
  /// Its central half, some generations later. It is written before the mark that tells how many.
  Id future = kEmpty;
  std::atomic<FutureMark> mark = kUnknown;

  [[nodiscard]] bool has_future() const { return mark.load(std::memory_order_relaxed) > kClaimed; }
};

/// A quad in two registers. Reading whole what was just stored in pieces would stall.
struct QuadKey {
  std::uint64_t north;
  std::uint64_t south;

  static QuadKey of(const Quad& parts) {
    static_assert(std::endian::native == std::endian::little, "a key has the bytes of its quad");
    return {parts[0] | std::uint64_t{parts[1]} << 32, parts[2] | std::uint64_t{parts[3]} << 32};
  }

  [[nodiscard]] bool is_empty() const { return (north | south) == 0; }
  [[nodiscard]] bool is_of(const QuadNode& node) const {
    const auto other = std::bit_cast<QuadKey>(node.parts);
    return ((north ^ other.north) | (south ^ other.south)) == 0;
  }
  [[nodiscard]] std::uint32_t hash() const {
    const std::uint64_t mixed = north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f;
    return (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9 >> 32;
  }
};

}  // namespace golad::hashlife
