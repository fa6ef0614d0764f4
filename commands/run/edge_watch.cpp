#include "commands/run/edge_watch.h"

#include <fmt/core.h>

#include <limits>

#include "core/io/text.h"
#include "core/universe/long_run.h"

namespace golad::commands {
namespace {

constexpr std::int64_t kFarEnough = 128;
constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

}  // namespace

std::uint64_t EdgeWatch::look() {
  const Generation generation = pattern_.generation();
  if (pattern_.is_plane() || touched_) return kUnlimited;
  if (generation < safe_until_) return safe_until_ - generation;
  std::int64_t clear = clearance(pattern_, kFarEnough);
  if (clear == kFarEnough && is_roomy_) {
    clear = clearance(pattern_.live_bounds(), pattern_.shape(),
                      std::numeric_limits<std::int32_t>::max());
    is_roomy_ = clear > 8 * kFarEnough;
  }
  if (clear == 0) {
    touched_ = generation;
    return kUnlimited;
  }
  safe_until_ = generation + (pattern_.shape().fills_empty_space() ? 1 : clear);
  return safe_until_ - generation;
}

void EdgeWatch::warn(const FrontEnd& front) const {
  if (!touched_ || !is_sized_by_margin_) return;
  front.tell(fmt::format(
      "warning: live cells reached the edge of the {} board in generation {}; option `size` "
      "sets another, and the plane has none",
      to_string(pattern_.size()), with_commas(*touched_)));
}

}  // namespace golad::commands
