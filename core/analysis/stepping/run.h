#pragma once

#include <memory>

#include "core/analysis/spots.h"
#include "core/universe/pattern.h"

namespace golad::analysis {

/// A run is fastest in steps of this many generations.
inline constexpr std::uint64_t kStride = 4;

/// Steps a pattern that is looked at every few generations, and is then replaced by another. A
/// `Universe` takes far longer over both.
class Run {
 public:
  Run() = default;
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  virtual ~Run() = default;

  virtual void load(const Spots& spots) = 0;
  virtual void advance(std::uint64_t generations) = 0;
  [[nodiscard]] virtual Spots spots() const = 0;
  /// How many spots there are, at little cost.
  [[nodiscard]] virtual std::size_t count() const = 0;
};

/// Throws `BadInput` for B0 on the plane.
[[nodiscard]] std::unique_ptr<Run> make_run(const Shape& shape, bool has_gray = false);
[[nodiscard]] std::unique_ptr<Run> make_plane_run(const Shape& shape, bool has_gray);

}  // namespace golad::analysis
