#pragma once

#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "gpu/device/device.h"

namespace golad::gpu {

/// The host's side of kernels/gpu/settling.inc, for one board. The board has two buffers with a
/// stamp for each strip, which change places after each watched pass.
class DueStrips {
 public:
  /// The arguments of the next pass, but for `first_strip` and `strips_down`. All strips are due
  /// unless it is watched, and goes on from one like it.
  [[nodiscard]] StripWatch begin_pass(const Passes& passes, const BoardLayout& layout,
                                      int lanes = kLanes);
  /// Says whether the buffers must be made anew, as zeros, for so many strips.
  [[nodiscard]] bool take_new_count(std::int64_t strips) {
    return std::exchange(strips_, strips) != strips;
  }
  /// After the board has been edited.
  void forget() { last_.reset(); }

  /// The share of the strips that are due. `read` fetches the stamps for the next pass.
  [[nodiscard]] double share_in(const std::function<void(std::span<std::byte>)>& read);
  /// The most that this pass is likely to cost, against one that steps all.
  [[nodiscard]] double cost_share(const StripWatch& watch) const;

 private:
  std::optional<Passes> last_;
  std::int64_t strips_ = 0;
  Index stamp_ = 0;
  double share_ = 1;
};

}  // namespace golad::gpu
