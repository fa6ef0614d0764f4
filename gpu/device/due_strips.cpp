#include "gpu/device/due_strips.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace golad::gpu {

bool DueStrips::can_skip(const Passes& passes) const {
  return passes.watches && last_ && last_->recipe == passes.recipe &&
         last_->edges == passes.edges && last_->plan == passes.plan;
}

StripWatch DueStrips::begin_pass(const Passes& passes, const BoardLayout& layout, int lanes) {
  constexpr Index kLastStamp = 1 << 30;
  const bool goes_on = can_skip(passes);
  const Index due_stamp = goes_on ? stamp_ : 0;
  if (!goes_on) {
    look_.reset();
    last_ = passes.watches ? std::optional(passes) : std::nullopt;
  }
  if (look_) look_->generations_since += passes.plan.shape.generations;
  // A stamp that is left from before the numbers began again only has its strip stepped once more.
  stamp_ = stamp_ % kLastStamp + 1;
  return {due_stamp, stamp_, 0, 0, lanes * passes.plan.shape.words - 1, layout.planes()};
}

double DueStrips::share_in(const std::function<void(std::span<std::byte>)>& read) {
  if (!last_) return 1;
  std::vector<Index> stamps(strips_);
  read(std::as_writable_bytes(std::span(stamps)));
  look_ = {std::ranges::find(stamps, stamp_) - stamps.begin(),
           stamps.rend() - std::find(stamps.rbegin(), stamps.rend(), stamp_) - 1,
           std::ranges::count(stamps, stamp_)};
  return ratio(look_->count, strips_);
}

DueStrips::Range DueStrips::reachable(std::int64_t strips_across, std::int64_t bands) const {
  if (!look_ || !last_) return {0, std::numeric_limits<std::int64_t>::max()};
  if (look_->count == 0) return {};
  // Each band may end in a short strip.
  const std::int64_t margin =
      (ceil_div(look_->generations_since, last_->plan.strip_rows) + bands + 1) * strips_across;
  Range range{look_->first - margin, look_->last + 1 + margin};
  if (last_->edges == Edges::Wrap && (range.first < 0 || range.end > strips_)) range = {0, strips_};
  // Life spreads.
  range.cost_share = std::clamp(2 * ratio(look_->count, range.end - range.first), 1.0 / 8, 1.0);
  return range;
}

}  // namespace golad::gpu
