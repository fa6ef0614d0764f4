#include "gpu/device/due_strips.h"

#include <algorithm>
#include <vector>

namespace golad::gpu {

StripWatch DueStrips::begin_pass(const Passes& passes, const BoardLayout& layout, int lanes) {
  constexpr Index kLastStamp = 1 << 30;
  const bool goes_on = passes.watches && last_ && last_->recipe == passes.recipe &&
                       last_->edges == passes.edges && last_->plan == passes.plan;
  const Index due_stamp = goes_on ? stamp_ : 0;
  if (!goes_on) {
    share_ = 1;
    last_ = passes.watches ? std::optional(passes) : std::nullopt;
  }
  // A stamp that is left from before the numbers began again only has its strip stepped once more.
  stamp_ = stamp_ % kLastStamp + 1;
  return {due_stamp, stamp_, 0, 0, lanes * passes.plan.shape.words - 1, layout.planes()};
}

double DueStrips::share_in(const std::function<void(std::span<std::byte>)>& read) {
  if (!last_) return 1;
  std::vector<Index> stamps(strips_);
  read(std::as_writable_bytes(std::span(stamps)));
  return share_ = ratio(std::ranges::count(stamps, stamp_), strips_);
}

double DueStrips::cost_share(const StripWatch& watch) const {
  // Life spreads, and even a strip that is skipped must be launched.
  return watch.due_stamp == 0 ? 1 : std::clamp(2 * share_, 1.0 / 64, 1.0);
}

}  // namespace golad::gpu
