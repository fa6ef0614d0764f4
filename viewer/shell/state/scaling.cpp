#include "viewer/shell/state/scaling.h"

#include <cmath>

namespace golad::viewer {

double scale_to_fit(double wanted, Size window) {
  // In steps, since each change draws the fonts again.
  constexpr std::int64_t kStepsToOne = 16;
  constexpr std::int64_t kFewestSteps = kStepsToOne / 2;
  const std::int64_t steps = std::min(kStepsToOne * window.width / kSmallestLayout.width,
                                      kStepsToOne * window.height / kSmallestLayout.height);
  return std::min(wanted, static_cast<double>(std::max(steps, kFewestSteps)) / kStepsToOne);
}

Size enlarged_within(Size window, double factor, Size room) {
  const auto side = [&](std::int64_t length, std::int64_t least, std::int64_t most) {
    const std::int64_t wanted = std::llround(static_cast<double>(length) * factor);
    return std::max(least, std::min(wanted, most));
  };
  return {side(window.width, kSmallestWindow.width, room.width),
          side(window.height, kSmallestWindow.height, room.height)};
}

}  // namespace golad::viewer
