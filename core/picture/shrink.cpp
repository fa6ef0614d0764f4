#include "core/picture/shrink.h"

#include <algorithm>
#include <array>

#include "core/base/arithmetic.h"
#include "core/platform/system.h"

namespace golad {
namespace {

/// A pixel of the large picture, and how much of it lies under one of the small picture.
struct Overlap {
  std::int64_t large;
  std::int64_t small;
  float share;
};

/// Along one side, in order.
std::vector<Overlap> overlaps_of(std::int64_t large, std::int64_t small) {
  // In units of which a large picture's pixel has `small`, and a small picture's has `large`.
  std::vector<Overlap> overlaps;
  for (std::int64_t at = 0; at < large * small;) {
    const std::int64_t end = std::min(round_up(at + 1, small), round_up(at + 1, large));
    overlaps.push_back({at / small, at / large, static_cast<float>(ratio(end - at, large))});
    at = end;
  }
  return overlaps;
}

using ChannelSums = std::array<float, sizeof(Color)>;

}  // namespace

Picture shrunk(const Picture& picture, Size size) {
  const std::vector across = overlaps_of(picture.size.width, size.width);
  const std::vector down = overlaps_of(picture.size.height, size.height);
  Picture small = Picture::of_blocks(size, 1);
  auto overlap = down.begin();
  for (std::int64_t y = 0; y < size.height; ++y) {
    give_way();
    std::vector<ChannelSums> columns(picture.size.width);
    for (; overlap != down.end() && overlap->small == y; ++overlap) {
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(
          &picture.pixels[overlap->large * picture.size.width]);
      const float share = overlap->share;
      for (ChannelSums& column : columns) {
        for (float& sum : column) sum += share * static_cast<float>(*bytes++);
      }
    }
    // They begin at a half, so that cutting off the fraction rounds them.
    std::vector sums(size.width, ChannelSums{0.5F, 0.5F, 0.5F, 0.5F});
    for (const Overlap& each : across) {
      for (std::size_t part = 0; part < sizeof(Color); ++part)
        sums[each.small][part] += each.share * columns[each.large][part];
    }
    std::ranges::transform(sums, small.row(y), [](const ChannelSums& sum) {
      return Color{static_cast<std::uint8_t>(sum[0]), static_cast<std::uint8_t>(sum[1]),
                   static_cast<std::uint8_t>(sum[2]), static_cast<std::uint8_t>(sum[3])};
    });
  }
  return small;
}

}  // namespace golad
