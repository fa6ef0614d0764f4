#include "cli/commands/run/edge_watch.h"

#include <fmt/core.h>

#include <limits>

#include "cli/output/terminal.h"
#include "core/io/text.h"
#include "core/universe/long_run.h"

namespace golad::cli {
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
    clear = clearance(pattern_.live_bounds(), pattern_.size(),
                      std::numeric_limits<std::int32_t>::max());
    is_roomy_ = clear > 8 * kFarEnough;
  }
  if (clear == 0) {
    touched_ = generation;
    return kUnlimited;
  }
  safe_until_ = generation + (pattern_.automaton().rule.fills_empty_space() ? 1 : clear);
  return safe_until_ - generation;
}

void EdgeWatch::warn() const {
  if (!touched_ || !stands_for_plane_) return;
  tell(fmt::format(
      "warning: live cells reached the edge of the {} board in generation {}, so the result may "
      "differ from the infinite plane; give --edges none, or a larger --size",
      to_string(pattern_.size()), with_commas(*touched_)));
}

}  // namespace golad::cli
