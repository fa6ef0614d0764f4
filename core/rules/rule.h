#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

namespace golad {

/// A set of neighbor counts: bit n stands for n live neighbors, from 0 to 8.
using Counts = std::uint16_t;

inline constexpr int kMaxNeighbors = 8;
inline constexpr Counts kAllCounts = 0x1ff;

constexpr Counts counts(std::initializer_list<int> neighbors) {
  Counts set = 0;
  for (const int count : neighbors) set |= 1U << count;
  return set;
}

struct Rule {
  Counts birth = counts({3});
  Counts survival = counts({2, 3});
  /// QuadLife: three parents of three colors give the fourth, not gray. It goes with B3/S23 only,
  /// and not with a board of three colors.
  bool fourth_color = false;

  [[nodiscard]] constexpr bool is_born(int neighbors) const {
    return (birth >> neighbors & 1) != 0;
  }
  [[nodiscard]] constexpr bool survives(int neighbors) const {
    return (survival >> neighbors & 1) != 0;
  }

  friend constexpr bool operator==(Rule, Rule) = default;
};

inline constexpr Rule kLife;
inline constexpr Rule kQuadLife{.fourth_color = true};

/// `None` is the infinite plane, which only a `Universe` can be.
enum class Edges : std::uint8_t { Dead, Wrap, None };

/// All that decides a board's future, besides its cells.
struct Automaton {
  Rule rule;
  Edges edges = Edges::Dead;

  friend constexpr bool operator==(Automaton, Automaton) = default;
};

/// "B36/S23", or "QuadLife".
[[nodiscard]] std::string to_string(Rule rule);
[[nodiscard]] std::string to_string(Edges edges);

/// Throws `BadInput` if `rule` cannot run on a board of this many colors.
void check_rule(Rule rule, int colors);

}  // namespace golad
