#pragma once

#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "gpu/device/launch.h"
#include "gpu/device/recipe.h"

namespace golad::gpu {

/// Some passes over a board, all alike.
struct Passes {
  Recipe recipe;
  Edges edges = Edges::Dead;
  /// Its shape is one of the board's `shapes`, or the `single_generation_shape`.
  Plan plan;
  std::uint64_t count = 1;
  /// Each pass then starts from the same cells, and the board stays as it is. For timing.
  bool is_rehearsal = false;
  /// Whether strips that have settled are skipped. The plan must then give their rows.
  bool watches = false;
};

/// The host's side of kernels/gpu/settling.inc, for one board. The board has two buffers with a
/// stamp for each strip, which change places after each watched pass.
class DueStrips {
 public:
  /// Whether the first of `passes` can skip: it is watched, and goes on from one like it.
  [[nodiscard]] bool can_skip(const Passes& passes) const;
  /// The arguments of the next pass, but for `first_strip` and `strips_down`.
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

  struct Range {
    std::int64_t first = 0;
    std::int64_t end = 0;
    /// The most that these strips are likely to cost, against stepping them all.
    double cost_share = 1;
  };
  /// The strips to which a change can have spread since `share_in`. The rest need no launch, which
  /// on a software renderer costs an eighth of stepping.
  [[nodiscard]] Range reachable(std::int64_t strips_across, std::int64_t bands) const;

 private:
  std::optional<Passes> last_;
  std::int64_t strips_ = 0;
  Index stamp_ = 0;
  struct Look {
    /// The first strip that was due, the last, and how many.
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::int64_t count = 0;
    std::int64_t generations_since = 0;
  };
  std::optional<Look> look_;
};

}  // namespace golad::gpu
