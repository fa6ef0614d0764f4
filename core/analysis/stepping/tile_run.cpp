// The plane under a wide rule or a rule table. The spots are dealt into tiles, and each tile is
// stepped on a board of its own, so ships that fly apart leave no empty space to be stepped.

#include <algorithm>
#include <unordered_map>

#include "core/analysis/stepping/run.h"
#include "core/platform/system.h"
#include "core/stepping/cpu/table_step.h"
#include "core/stepping/cpu/wide_step.h"

namespace golad::analysis {
namespace {

constexpr std::int64_t kSmallestTile = 256;
/// Several generations are stepped at once if they need no wider margin than this.
constexpr std::int64_t kUsualTileMargin = 20;

class TileSpotStepper final : public ListSpotStepper {
 public:
  TileSpotStepper(const Shape& shape, Generation start) : shape_(shape), start_(start) {
    const Rule& rule = shape.automaton.rule;
    for (int parity = 0; parity < 2 && rule.wide != nullptr; ++parity)
      plans_[parity] = wide_plan_for(literal_rule_in(parity, rule, shape.colors), shape.colors);
  }

 private:
  std::uint64_t step(std::uint64_t most) override {
    const auto generations = std::clamp<std::int64_t>(
        kUsualTileMargin / range_, 1, static_cast<std::int64_t>(std::min(most, kStride)));
    const std::int64_t margin = generations * range_;
    const std::int64_t side = std::max(kSmallestTile, 16 * margin);
    // From here on, a small pattern lies in one tile.
    const Point first = bounds_of(spots_).grown(margin).corner();
    std::unordered_map<Point, Spots, HashOfPlaces> near_tile;
    std::pair<const Point, Spots>* last = nullptr;
    for (const Spot spot : spots_) {
      const Point at = spot.at - first;
      for (Point tile{0, (at.y - margin) / side}; tile.y * side <= at.y + margin; ++tile.y) {
        for (tile.x = (at.x - margin) / side; tile.x * side <= at.x + margin; ++tile.x) {
          if (last == nullptr || last->first != tile) last = &*near_tile.try_emplace(tile).first;
          last->second.push_back(spot);
        }
      }
    }
    spots_.clear();
    for (const auto& [tile, near] : near_tile)
      step_tile(Rect::at(first + Point{tile.x * side, tile.y * side}, {side, side}), near,
                generations);
    if (near_tile.size() > 1) put_in_order(spots_);
    return generations;
  }

  /// Adds the spots that `tile` will have. `near` are those that can affect it.
  void step_tile(Rect tile, const Spots& near, std::int64_t generations) {
    const std::int64_t margin = generations * range_;
    Rect place = intersection(bounds_of(near).grown(margin), tile.grown(margin));
    // Which way a triangle points goes by its x + y.
    if ((place.x + place.y) % 2 != 0) place = {place.x - 1, place.y, place.width + 1, place.height};
    Board from(place.size(), shape_.kinds());
    Board to = from;
    for (const Spot spot : near) from.set(spot.at - place.corner(), spot.cell);
    for (std::int64_t done = 0; done < generations; ++done, std::swap(from, to)) {
      if (const auto& plan = plans_[(start_.number() + done_ + done) % 2]) {
        cpu::step_wide_area({from, to, *plan, Edges::Dead}, from.bounds(), scratch_);
      } else {
        cpu::step_table_area(from, to, {shape_.automaton.rule}, from.bounds());
      }
    }
    for_each_live(from, [&](Point at, Cell cell) {
      if (tile.contains(at + place.corner())) spots_.push_back({at + place.corner(), cell});
    });
    give_way();
  }

  Shape shape_;
  std::int64_t range_ = shape_.automaton.rule.range();
  Generation start_;
  /// For even and odd generations, under a wide rule.
  std::array<std::shared_ptr<const WidePlan>, 2> plans_;
  std::vector<std::byte> scratch_;
};

}  // namespace

std::unique_ptr<SpotStepper> make_tile_run(const Shape& shape, Generation start) {
  return std::make_unique<TileSpotStepper>(shape, start);
}

}  // namespace golad::analysis
