#pragma once

#include <array>
#include <span>

#include "core/game/strikes/strike_field.h"
#include "core/stepping/cpu/variants.h"

namespace golad {

/// What the cells of a window will be worth in land. Far from the window, each direction goes to
/// the color that is furthest out in it, up to where a frontier from elsewhere gets first.
class WedgeWorth {
 public:
  using BlockCounts = GridOf<cpu::BoardVariants::Counts>;

  /// The field must have a `growth`. An opponent's land counts `weight_of_theirs` against the
  /// mover.
  WedgeWorth(const StrikeField& field, Rect window, float weight_of_theirs);

  /// Adds each variant's lead outside the window, in cells. The counts are those at the field's
  /// horizon.
  void add_to(std::span<float, cpu::kVariants> leads, const BlockCounts& ours,
              const BlockCounts& theirs) const;

 private:
  static constexpr int kDirections = 32;

  /// How far out a color is in a direction, in half cells from 128 at the window's center, or 0 if
  /// it has no country.
  using Extent = std::uint8_t;
  using Extents = std::array<std::array<Extent, cpu::kVariants>, kDirections>;

  /// The lead that one direction brings, by the extent of the side that gets it.
  struct Ray {
    std::array<float, 256> if_ours{};
    std::array<float, 256> if_theirs{};
  };

  [[nodiscard]] Extents extents_of(const BlockCounts& counts) const;

  const Growth& growth_;
  std::vector<Ray> rays_;
  /// For each block of the window, the extent of its center.
  GridOf<std::array<Extent, kDirections>> centers_;
  /// What the cells of a block add to that, by their number.
  std::array<Extent, 256> radii_{};
};

}  // namespace golad
