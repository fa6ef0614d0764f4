#include "viewer/ui/state/scaling.h"

#include <cmath>

namespace golad::viewer {
namespace {

constexpr Size kUprightLayout{360, 480};
constexpr Size kLowLayout{560, 320};

/// The largest at which `layout` fits, in steps, since each change draws the fonts again.
double scale_to_fit(Size layout, Size window) {
  constexpr std::int64_t kStepsToOne = 16;
  constexpr std::int64_t kFewestSteps = kStepsToOne / 2;
  const std::int64_t steps = std::min(kStepsToOne * window.width / layout.width,
                                      kStepsToOne * window.height / layout.height);
  return static_cast<double>(std::max(steps, kFewestSteps)) / kStepsToOne;
}

}  // namespace

WindowLayout layout_for(Size window, double system_scale, double own_scale) {
  /// Of the system's scale. Text that is any smaller is hard to read.
  constexpr double kLeastShare = 0.75;
  const double wanted = system_scale * own_scale;
  const double roomy = scale_to_fit(kSmallestLayout, window);
  const bool is_upright = window.height > window.width;
  if (roomy >= std::min(wanted, (is_upright ? 1 : kLeastShare) * system_scale))
    return {std::min(wanted, roomy)};
  const Size least =
      is_upright || 2 * window.width < 3 * window.height ? kUprightLayout : kLowLayout;
  const double scale = std::min(wanted, scale_to_fit(least, window));
  return {scale, least == kUprightLayout ? WindowLayout::Form::Upright : WindowLayout::Form::Low,
          std::clamp(std::min(own_scale, wanted / scale), 1.0, kLargestPhoneText)};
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
