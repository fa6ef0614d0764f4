// A tube or a strip, stepped as the plane and then cut back to its edges.

#include <algorithm>

#include "core/analysis/stepping/run.h"
#include "core/analysis/surface.h"

namespace golad::analysis {
namespace {

class BandSpotStepper final : public ListSpotStepper {
 public:
  BandSpotStepper(const Shape& shape, bool has_gray, Generation start) : shape_(shape) {
    const Shape plane = Shape::of_plane(shape.colors, shape.automaton.rule);
    for (std::uint64_t later = 0; later < (shape.flashes() ? 2 : 1); ++later)
      planes_.push_back(make_plane_run(plane, has_gray, start + later));
  }

 private:
  std::uint64_t step(std::uint64_t most) override {
    const bool is_tube = shape_.automaton.topology.kind == Topology::Kind::Tube;
    // What is born beside a strip must be gone before it can be a parent.
    const std::uint64_t now = is_tube ? std::min(most, kStride) : 1;
    SpotStepper& plane = *planes_[done_ % planes_.size()];
    plane.load(with_wrapped_margin(std::move(spots_), shape_,
                                   static_cast<std::int64_t>(now) * shape_.automaton.rule.range()));
    plane.advance(now);
    spots_ = plane.spots();
    std::erase_if(spots_, [band = shape_.bounds()](Spot spot) { return !band.contains(spot.at); });
    return now;
  }

  Shape shape_;
  /// A flashing background has a second one, for an odd number of generations after the start.
  std::vector<std::unique_ptr<SpotStepper>> planes_;
};

}  // namespace

std::unique_ptr<SpotStepper> make_band_run(const Shape& shape, bool has_gray, Generation start) {
  return std::make_unique<BandSpotStepper>(shape, has_gray, start);
}

}  // namespace golad::analysis
