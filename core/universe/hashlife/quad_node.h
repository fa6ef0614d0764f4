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
  /// It may lie across two cache lines.
  void prefetch() const {
    __builtin_prefetch(&parts);
    __builtin_prefetch(&mark);
  }
};

/// The northern and the southern half of a quad, each as one number.
using QuadHalves = std::array<std::uint64_t, 2>;

/// Unlike `==`, it takes no branch.
inline bool are_equal(const Quad& one, const Quad& other) {
  const auto [north, south] = std::bit_cast<QuadHalves>(one);
  const auto [other_north, other_south] = std::bit_cast<QuadHalves>(other);
  return ((north ^ other_north) | (south ^ other_south)) == 0;
}

inline std::uint32_t hash_of(const Quad& parts) {
  const auto [north, south] = std::bit_cast<QuadHalves>(parts);
  const std::uint64_t mixed = north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f;
  return (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9 >> 32;
}

}  // namespace golad::hashlife
