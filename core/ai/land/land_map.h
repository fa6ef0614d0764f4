#pragma once

#include <array>

#include "core/board/grid_of.h"
#include "core/game/setup/growth.h"
#include "core/game/standing.h"

namespace golad::ai {

/// Of the whole board, for each player.
using Shares = std::array<double, kMaxColors>;

/// Whose the land will be if nobody acts again: each block goes to the country that is nearest.
///
/// Distances are in cells, from the frontiers as they will be at the horizon of a strike. By then a
/// seed or a strike that catches is a small country, and debris is still debris.
class LandMap {
 public:
  struct Claim {
    int player = 0;
    float distance = 0;
    /// How much further off the next player is.
    float margin = 0;
  };

  /// `board` is as the turn of `standing` began, or with some of its actions made.
  LandMap(const Board& board, const Settings& settings, const Standing& standing,
          const Growth& growth);

  [[nodiscard]] Size cells() const { return cells_; }
  [[nodiscard]] bool wraps() const { return wraps_; }
  /// The side of a block, in cells.
  [[nodiscard]] std::int64_t block() const { return block_; }
  [[nodiscard]] Rect blocks() const { return Rect::of(distances_[0].size); }
  [[nodiscard]] float distance(int player, Point block) const { return distances_[player][block]; }
  /// How far a frontier moves: in a turn, up to the map's moment, and from there to the game's end.
  [[nodiscard]] float advance() const { return advance_; }
  [[nodiscard]] float head_start() const { return head_start_; }
  [[nodiscard]] float reach() const { return reach_; }

  /// Nobody gets there in time if its distance is more than `reach`.
  [[nodiscard]] Claim claim_at(Point block) const;
  [[nodiscard]] Shares shares() const;
  [[nodiscard]] Shares shares_with_komi() const;

  /// How much of each block, from 0 to 1, a seed planted now would add to the player's land.
  [[nodiscard]] GridOf<float> gain_of_seed(int player, Point cell) const;

 private:
  Size cells_;
  bool wraps_;
  std::int64_t block_;
  float advance_;
  float head_start_ = 0;
  float reach_ = 0;
  Shares komi_{};
  std::vector<GridOf<float>> distances_;
};

/// The share of the board that so many cells cover.
[[nodiscard]] inline double share_covered(double cells, Size board, const Growth& growth) {
  return cells / growth.density / board.cells();
}

}  // namespace golad::ai
