#include "core/game/strikes/wedge_worth.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/platform/popcount.h"

namespace golad {
namespace {

constexpr std::int64_t kCountedSide = cpu::BoardVariants::kBlockSide;
constexpr float kCenterExtent = 128;

/// A border between two frontiers is blurred over so many half cells.
constexpr float kBorderBlur = 10;

/// The best of many tries leads partly by luck, so this much of its lead is not believed.
constexpr float kDoubtedLead = 3;

struct Direction {
  float x;
  float y;
};

/// Rounded, since the last digits of a sine differ between libraries.
Direction direction_at(double share_of_circle) {
  const auto rounded = [](double value) {
    return static_cast<float>(std::round(1024 * value) / 1024);
  };
  const double angle = 2 * std::numbers::pi * share_of_circle;
  return {rounded(std::cos(angle)), rounded(std::sin(angle))};
}

float share_with_lead(float half_cells) {
  return std::clamp(0.5F + half_cells / kBorderBlur, 0.0F, 1.0F);
}

/// The frontiers outside a window, as they will be at the field's horizon.
class OuterFrontiers {
 public:
  struct Nearest {
    float distance;
    /// Null if none gets there before the game ends.
    const FrontierBlock* block;
  };

  OuterFrontiers(const StrikeField& field, Rect window)
      : reach_(static_cast<float>(field.growth->speed *
                                  static_cast<double>(field.generations_after))) {
    const auto advance =
        static_cast<float>(field.growth->speed * static_cast<double>(field.horizon));
    for (const FrontierBlock& block : field.frontier) {
      const Point offset = field.way_between(window.center(), block.center);
      if (window.contains(window.center() + offset)) continue;
      const auto x = static_cast<float>(offset.x);
      const auto y = static_cast<float>(offset.y);
      discs_.push_back({x, y, block.radius + advance,
                        std::sqrt(x * x + y * y) - block.radius - advance, &block});
    }
    std::ranges::stable_sort(discs_, {}, &Disc::from_center);
  }

  /// To the place that is `along` from the window's center. One that is much further than that is
  /// not found.
  [[nodiscard]] Nearest nearest_to(Direction direction, float along) const {
    Nearest nearest{reach_, nullptr};
    for (const Disc& disc : discs_) {
      if (disc.from_center - along > std::min(nearest.distance, along + kCenterExtent / 2)) break;
      const float x = disc.x - direction.x * along;
      const float y = disc.y - direction.y * along;
      const float within = nearest.distance + disc.radius;
      if (within > 0 && x * x + y * y < within * within)
        nearest = {std::sqrt(x * x + y * y) - disc.radius, disc.block};
    }
    return nearest;
  }

 private:
  struct Disc {
    float x;
    float y;
    float radius;
    float from_center;
    const FrontierBlock* block;
  };

  float reach_;
  std::vector<Disc> discs_;
};

GOLAD_FAST_POPCOUNT void extend(std::span<std::uint8_t, cpu::kVariants> extents,
                                std::uint8_t center, const cpu::BoardVariants::Counts& radii) {
  for (int variant = 0; variant < cpu::kVariants; ++variant) {
    const auto extent =
        static_cast<std::uint8_t>(radii[variant] != 0 ? center + radii[variant] : 0);
    extents[variant] = std::max(extents[variant], extent);
  }
}

}  // namespace

WedgeWorth::WedgeWorth(const StrikeField& field, Rect window, float weight_of_theirs)
    : growth_(*field.growth),
      rays_(kDirections),
      centers_({ceil_div(window.width, kCountedSide), ceil_div(window.height, kCountedSide)}) {
  for (int cells = 1; cells <= kCountedSide * kCountedSide; ++cells)
    radii_[cells] = static_cast<Extent>(
        std::ceil(2 * std::min<double>(growth_.radius_of(cells), kCountedSide)));
  const OuterFrontiers outside(field, window);
  const Size size = field.settings.size;
  const auto edge = static_cast<float>(std::min(window.width, window.height)) / 2;
  for (int at = 0; at < kDirections; ++at) {
    const Direction direction = direction_at(ratio(at, kDirections));
    for_each_point(Rect::of(centers_.size), [&](Point block) {
      const Point offset = Rect::of_block(block, kCountedSide).center() - window.size().center();
      centers_[block][at] =
          static_cast<Extent>(kCenterExtent + 2 * (static_cast<float>(offset.x) * direction.x +
                                                   static_cast<float>(offset.y) * direction.y));
    });
    // Each step along the ray stands for a piece of a ring.
    constexpr float kStep = 0.125F;
    const Rect land = field.settings.automaton.edges == Edges::Wrap
                          ? Rect::at(window.center() - size.center(), size)
                          : Rect::of(size);
    float needed = 0;
    for (float along = edge * (1 + kStep / 2); needed < 256; along *= 1 + kStep) {
      if (!land.contains(window.center() +
                         Point{std::lround(direction.x * along), std::lround(direction.y * along)}))
        break;
      const auto [distance, block] = outside.nearest_to(direction, along);
      needed = kCenterExtent + 2 * (along - distance);
      const auto cells =
          static_cast<float>(2 * std::numbers::pi / kDirections * kStep / (1 + kStep / 2) * along *
                             along * growth_.density * field.chance_to_keep(along - edge / 2));
      const float otherwise = block == nullptr ? 0 : block->is_ours ? 1 : -weight_of_theirs;
      for (std::size_t extent = 1; extent < 256; ++extent) {
        const float taken = cells * share_with_lead(static_cast<float>(extent) - needed);
        rays_[at].if_ours[extent] += taken * (1 - otherwise);
        rays_[at].if_theirs[extent] -= taken * (weight_of_theirs + otherwise);
      }
    }
  }
}

WedgeWorth::Extents WedgeWorth::extents_of(const BlockCounts& counts) const {
  Extents extents{};
  const Rect blocks = Rect::of(counts.size);
  for_each_point(blocks, [&](Point block) {
    const cpu::BoardVariants::Counts& cells = counts[block];
    if (cells == cpu::BoardVariants::Counts{}) return;
    std::array<std::uint16_t, cpu::kVariants> nearby{};
    for_each_point(intersection(Rect::around(block, 1), blocks), [&](Point near) {
      std::ranges::transform(nearby, counts[near], nearby.begin(), std::plus<std::uint16_t>{});
    });
    cpu::BoardVariants::Counts radii;
    for (int variant = 0; variant < cpu::kVariants; ++variant)
      radii[variant] = growth_.is_country(nearby[variant]) ? radii_[cells[variant]] : 0;
    for (int at = 0; at < kDirections; ++at) extend(extents[at], centers_[block][at], radii);
  });
  return extents;
}

void WedgeWorth::add_to(std::span<float, cpu::kVariants> leads, const BlockCounts& ours,
                        const BlockCounts& theirs) const {
  const Extents our_extents = extents_of(ours);
  const Extents their_extents = extents_of(theirs);
  for (int at = 0; at < kDirections; ++at) {
    for (int variant = 0; variant < cpu::kVariants; ++variant) {
      const Extent our = our_extents[at][variant];
      const Extent their = their_extents[at][variant];
      const float share = share_with_lead(static_cast<float>(our - their) - kDoubtedLead);
      leads[variant] += share * rays_[at].if_ours[our] + (1 - share) * rays_[at].if_theirs[their];
    }
  }
}

}  // namespace golad
