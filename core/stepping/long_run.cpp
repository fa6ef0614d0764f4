#include "core/stepping/long_run.h"

#include <algorithm>

#include "core/platform/stopwatch.h"

namespace golad {

void Pace::record(std::uint64_t generations, double seconds) {
  if (seconds < seconds_ / 2 && 2 * generations > generations_) generations_ *= 2;
  if (seconds > seconds_ * 2 && generations_ > fewest_) generations_ /= 2;
}

std::uint64_t whole_passes(const Stepper& stepper, std::uint64_t generations) {
  const std::uint64_t pass = stepper.generations_per_pass();
  return generations < pass ? generations : generations - generations % pass;
}

RunResult Pace::take_slice(const Stepper& stepper, std::uint64_t most,
                           const std::function<void(std::uint64_t)>& advance) {
  const auto wanted = std::max<std::uint64_t>(generations_, stepper.generations_per_pass());
  const std::uint64_t slice = whole_passes(stepper, std::min(most, wanted));
  const Stopwatch watch;
  advance(slice);
  const RunResult result{slice, watch.seconds()};
  record(slice, result.seconds);
  return result;
}

RunResult run_in_slices(Stepper& stepper, std::uint64_t generations,
                        const std::function<std::uint64_t(std::uint64_t)>& allow) {
  RunResult result;
  const double skipped_before = stepper.skipped_updates();
  constexpr double kSliceSeconds = 0.2;
  Pace pace(kSliceSeconds, stepper.generations_per_pass());
  while (result.generations < generations) {
    const std::uint64_t most =
        std::min(generations - result.generations, allow(result.generations));
    if (most == 0) break;
    const RunResult slice = pace.take_slice(stepper, most, [&](auto now) { stepper.advance(now); });
    result.generations += slice.generations;
    result.seconds += slice.seconds;
  }
  result.skipped_updates = stepper.skipped_updates() - skipped_before;
  return result;
}

std::int64_t clearance(Stepper& stepper, Size size, std::int64_t limit) {
  const auto [width, height] = size;
  std::int64_t nearest = limit;
  for (const Rect side : {Rect{0, 0, width, limit}, Rect{0, height - limit, width, limit},
                          Rect{0, 0, limit, height}, Rect{width - limit, 0, limit, height}}) {
    const Rect strip = intersection(side, Rect::of(size));
    const Rect live = stepper.read(strip).live_bounds().moved(strip.corner());
    if (live.empty()) continue;
    nearest = std::min({nearest, live.x, live.y, width - live.right(), height - live.bottom()});
  }
  return nearest;
}

}  // namespace golad
