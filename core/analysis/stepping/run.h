#pragma once

#include <memory>

#include "core/analysis/spots.h"
#include "core/universe/pattern.h"

namespace golad::analysis {

/// A run is fastest in steps of this many generations.
inline constexpr std::uint64_t kStride = 4;

/// Steps a pattern that is looked at every few generations, and is then replaced by another. A
/// `Universe` takes far longer over both.
class SpotStepper {
 public:
  SpotStepper& operator=(SpotStepper&&) = delete;
  virtual ~SpotStepper() = default;

  /// The spots are of the generation that the run was made for, or of one an even number later.
  virtual void load(const Spots& spots) = 0;
  virtual void advance(std::uint64_t generations) = 0;
  [[nodiscard]] virtual Spots spots() const = 0;
  /// How many spots there are, at little cost.
  [[nodiscard]] virtual std::size_t count() const = 0;
};

/// A run that keeps its spots as a list, which each step replaces.
class ListSpotStepper : public SpotStepper {
 public:
  void load(const Spots& spots) final {
    spots_ = spots;
    done_ = 0;
  }
  void advance(std::uint64_t generations) final {
    for (const std::uint64_t end = done_ + generations; done_ < end;) done_ += step(end - done_);
  }
  [[nodiscard]] Spots spots() const final { return spots_; }
  [[nodiscard]] std::size_t count() const final { return spots_.size(); }

 protected:
  /// Steps the spots by up to `most` generations, and says by how many.
  virtual std::uint64_t step(std::uint64_t most) = 0;

  Spots spots_;
  /// The generations since the spots were loaded.
  std::uint64_t done_ = 0;
};

// `start` matters under a flashing background.
[[nodiscard]] std::unique_ptr<SpotStepper> make_board_run(const Shape& shape, Generation start);
/// For the plane or a band of it. Throws `BadInput` for literal B0.
[[nodiscard]] std::unique_ptr<SpotStepper> make_plane_run(const Shape& shape, bool has_gray = false,
                                                          Generation start = {});

// The kinds of run among which `make_plane_run` chooses.
[[nodiscard]] std::unique_ptr<SpotStepper> make_patch_run(const Shape& shape, bool has_gray,
                                                          Generation start);
[[nodiscard]] std::unique_ptr<SpotStepper> make_tile_run(const Shape& shape, Generation start);
[[nodiscard]] std::unique_ptr<SpotStepper> make_band_run(const Shape& shape, bool has_gray,
                                                         Generation start);

}  // namespace golad::analysis
