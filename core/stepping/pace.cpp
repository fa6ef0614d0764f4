#include "core/stepping/pace.h"

#include <algorithm>

#include "core/platform/stopwatch.h"

namespace golad {

void Pace::record(std::uint64_t generations, double seconds) {
  if (seconds < seconds_ / 2 && 2 * generations > generations_) generations_ *= 2;
  if (seconds > seconds_ * 2 && generations_ > fewest_) generations_ /= 2;
}

std::uint64_t whole_passes(std::uint64_t pass, std::uint64_t generations) {
  return generations < pass ? generations : generations - generations % pass;
}

RunResult Pace::take_slice(std::uint64_t pass, std::uint64_t most,
                           const std::function<void(std::uint64_t)>& advance) {
  const auto wanted = std::max(generations_, pass);
  const std::uint64_t slice = whole_passes(pass, std::min(most, wanted));
  const Stopwatch watch;
  advance(slice);
  const RunResult result{slice, watch.seconds()};
  record(slice, result.seconds);
  return result;
}

}  // namespace golad
