#pragma once

#include <cstdint>
#include <string>

#include "core/board/cell.h"
#include "core/rules/neighborhood.h"

namespace golad {

namespace life {
inline constexpr Arrangements kBirth = counts({3});
inline constexpr Arrangements kSurvival = counts({2, 3});
}  // namespace life

/// A rule of any family, as its table. It is plain bytes, which is how MPI sends it.
struct Rule {
  /// Neither depends on a cell outside the neighborhood.
  Arrangements birth = life::kBirth;
  Arrangements survival = life::kSurvival;
  Neighborhood neighborhood = Neighborhood::Moore;
  /// With more than two it is a Generations rule: a cell that does not survive takes the others to
  /// die. Meanwhile it is nobody's neighbor, and nothing is born there.
  int states = 2;
  /// QuadLife: three parents of three colors give the fourth, not gray. It goes with B3/S23 only,
  /// and not with a board of three colors.
  bool fourth_color = false;

  [[nodiscard]] constexpr bool lives(bool is_live, Arrangement around) const {
    return (is_live ? survival : birth).has(around);
  }
  /// B0.
  [[nodiscard]] constexpr bool fills_empty_space() const { return birth.has(0); }
  /// Whether only the number of live neighbors matters.
  [[nodiscard]] bool is_totalistic() const;
  /// Whether it is the same when the square grid is turned or mirrored.
  [[nodiscard]] bool is_isotropic() const;
  /// Whether B and S with counts from 0 to 8 say all.
  [[nodiscard]] bool is_life_like() const {
    return neighborhood == Neighborhood::Moore && states == 2 && is_totalistic();
  }

  /// With QuadLife as Life.
  [[nodiscard]] constexpr Rule plain() const { return {birth, survival, neighborhood, states}; }
  /// For a board whose x and y are exchanged.
  [[nodiscard]] Rule transposed() const;

  friend constexpr bool operator==(const Rule&, const Rule&) = default;
};

inline constexpr Rule kLife;
inline constexpr Rule kQuadLife{.fourth_color = true};

/// `None` is the infinite plane, which only a `Universe` can be.
enum class Edges : std::uint8_t { Dead, Wrap, None };

/// All that decides a board's future, besides its cells.
struct Automaton {
  Rule rule;
  Edges edges = Edges::Dead;

  friend constexpr bool operator==(const Automaton&, const Automaton&) = default;
};

/// The simplest spelling that Golly takes: "B36/S23", "B2-a/S12", "B2/S34H", "B2/S345/4" or
/// "MAP...". Or "QuadLife".
[[nodiscard]] std::string to_string(const Rule& rule);
[[nodiscard]] std::string to_string(Edges edges);

/// Throws `BadInput` if `rule` cannot run on a board of this many colors.
void check_rule(const Rule& rule, int colors);
/// Likewise, and if the board is not one for the rule's states.
void check_board_suits(const Rule& rule, Kinds kinds);

}  // namespace golad
