#include "core/ai/land/land_map.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/game/setup/countries.h"
#include "core/game/strikes/strike_field.h"
#include "core/picture/picture.h"
#include "core/picture/tally_row.h"
#include "core/platform/system.h"
#include "core/stepping/cpu/cpu_stepper.h"

namespace golad::ai {
namespace {

constexpr std::int64_t kMostBlocksASide = 256;
constexpr float kFarAway = 1e9F;
void sweep_row(std::span<float> row, float block, std::int64_t laps) {
  const auto sweep_along = [&](const auto& first, const auto& last) {
    float nearest = kFarAway;
    for (std::int64_t lap = 0; lap < laps; ++lap) {
      for (auto each = first; each != last; ++each)
        *each = nearest = std::min(*each, nearest + block);
    }
  };
  sweep_along(row.begin(), row.end());
  sweep_along(row.rbegin(), row.rend());
}

/// One sweep of a chamfer transform, down and to the right or else back. With knight's moves among
/// its steps, a distance is off by under 3%.
void sweep(GridOf<float>& distances, float block, bool wraps, std::int64_t direction) {
  constexpr std::array<Point, 7> kFromEarlierRows{
      {{0, 1}, {1, 1}, {-1, 1}, {2, 1}, {-2, 1}, {1, 2}, {-1, 2}}};
  const auto [width, height] = distances.size;
  // On a torus, a second lap carries distances across the seam.
  const std::int64_t laps = wraps ? 2 : 1;
  const auto nth = [&](std::int64_t n, std::int64_t side) {
    return direction > 0 ? n % side : side - 1 - n % side;
  };
  for (std::int64_t rows = 0; rows < laps * height; ++rows) {
    if (rows % 64 == 63) give_way();
    const std::int64_t y = nth(rows, height);
    float* row = &distances[{0, y}];
    for (const Point step : kFromEarlierRows) {
      if (!wraps && rows < step.y) continue;
      const float* from = &distances[{0, floor_mod(y - direction * step.y, height)}];
      const float length = block * std::sqrt(static_cast<float>(squared_distance(step, {})));
      const std::int64_t first = std::max<std::int64_t>(step.x, 0);
      const std::int64_t end = std::min(width + step.x, width);
      for (std::int64_t x = first; x < end; ++x)
        row[x] = std::min(row[x], from[x - step.x] + length);
      for (std::int64_t x = end; wraps && x < width + first; ++x) {
        float& across = row[floor_mod(x, width)];
        across = std::min(across, from[floor_mod(x - step.x, width)] + length);
      }
    }
    sweep_row({row, row + width}, block, laps);
  }
}

}  // namespace

LandMap::LandMap(const Board& board, const Settings& settings, const Standing& standing,
                 const Growth& growth)
    : cells_(board.size()),
      wraps_(settings.automaton.edges == Edges::Wrap),
      block_(block_to_fit(cells_, kMostBlocksASide)),
      advance_(
          static_cast<float>(growth.speed * static_cast<double>(settings.generations_per_turn))) {
  const double left =
      standing.result
          ? 0
          : static_cast<double>(standing.turns_left(settings) * settings.generations_per_turn +
                                settings.final_generations);
  const double ahead = std::min<double>(left, kStrikeHorizon);
  head_start_ = static_cast<float>(growth.speed * ahead);
  reach_ = static_cast<float>(growth.speed * (left - ahead));
  for (int player = 0; player < settings.players; ++player)
    komi_[player] = share_covered(static_cast<double>(settings.komi[player]), cells_, growth);
  const Board later = stepped_on_cpu(board, settings.automaton, static_cast<std::uint64_t>(ahead));
  for (const GridOf<int>& counts : count_blocks(later, block_)) {
    GridOf<float>& distances = distances_.emplace_back(country_radii(counts, block_, growth));
    // The blocks of a country start below zero, as if their cells were a disc at their center.
    for (float& distance : distances.values) distance = distance > 0 ? -distance : kFarAway;
    for (const int direction : {1, -1})
      sweep(distances, static_cast<float>(block_), wraps_, direction);
  }
}

LandMap::Claim LandMap::claim_at(Point block) const {
  Claim claim{0, distance(0, block), kFarAway};
  for (int player = 1; player < std::ssize(distances_); ++player) {
    const float further = distance(player, block) - claim.distance;
    claim = further < 0 ? Claim{player, distance(player, block), -further}
                        : Claim{claim.player, claim.distance, std::min(claim.margin, further)};
  }
  return claim;
}

Shares LandMap::shares() const {
  Shares shares{};
  for_each_point(blocks(), [&](Point block) {
    const Claim claim = claim_at(block);
    if (claim.distance > reach_ + static_cast<float>(block_)) return;
    const Rect cells = Rect::of_block(block, block_);
    shares[claim.player] += intersection(cells, Rect::of(cells_)).size().cells() / cells_.cells();
  });
  return shares;
}

Shares LandMap::shares_with_komi() const {
  Shares sums = shares();
  std::ranges::transform(sums, komi_, sums.begin(), std::plus{});
  return sums;
}

GridOf<float> LandMap::gain_of_seed(int player, Point cell) const {
  const auto apart = [&](std::int64_t block, std::int64_t coordinate, std::int64_t side) {
    const std::int64_t straight = std::abs(block * block_ + block_ / 2 - coordinate);
    return static_cast<float>(wraps_ ? std::min(straight, std::abs(side - straight)) : straight);
  };
  GridOf<float> gain(blocks().size());
  // A seed that a frontier overruns comes to nothing.
  if (claim_at({cell.x / block_, cell.y / block_}).distance < -head_start_ / 2) return gain;
  for_each_point(blocks(), [&](Point block) {
    const Claim claim = claim_at(block);
    if (claim.distance <= 0 || (claim.player == player && claim.distance <= reach_)) return;
    const float x = apart(block.x, cell.x, cells_.width);
    const float y = apart(block.y, cell.y, cells_.height);
    const float lead = std::min(claim.distance, reach_) - (std::sqrt(x * x + y * y) - head_start_);
    gain[block] = std::clamp(0.5F + lead / static_cast<float>(2 * block_), 0.0F, 1.0F);
  });
  return gain;
}

}  // namespace golad::ai
