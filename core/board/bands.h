#pragma once

#include "core/board/geometry.h"
#include "core/platform/system.h"

namespace golad {

/// Calls `use(rows, top)` on `region`, a band at a time. Bands are a multiple of `rows` tall.
/// `source` is a stepper, a pattern, or anything else that can `read` a region.
template <class Source, class Use>
void for_each_band(Source& source, Rect region, std::int64_t rows, Use use) {
  if (region.empty()) return;
  constexpr std::int64_t kBandCells = 1 << 21;
  const std::int64_t height = round_up(ceil_div(kBandCells, region.width), rows);
  for (std::int64_t top = region.y; top < region.bottom(); top += height) {
    use(source.read(intersection({region.x, top, region.width, height}, region)), top);
    give_way();
  }
}

}  // namespace golad
