#include "core/stepping/cpu/areas.h"
#include "core/platform/parallel.h"

#include <algorithm>

namespace golad::cpu {
namespace {

/// A rectangle that is this full of blocks to step is never worth cutting up.
constexpr double kFullEnough = 0.75;
/// Starting a window costs as much as this many rows of it.
constexpr std::int64_t kRowsOfOverhead = 32;
/// Moving a window in and out costs as much as this many generations of it.
constexpr int kGenerationsOfOverhead = 6;
/// In cells of one plane times generations: about a tenth of a millisecond.
constexpr double kLeastWorkPerThread = 8e6;
/// Threads need many areas to finish together.
constexpr std::int64_t kAreasPerThread = 32;

class AreaPlanner {
 public:
  explicit AreaPlanner(const Pass& pass) : pass_(pass), tile_(largest_tile(pass)) {}

  /// The cells of the windows that it takes.
  [[nodiscard]] double cost(Rect region) const {
    const std::int64_t halo = 2 * pass_.left_halo();
    const std::int64_t narrowest = (tile_.width + halo) / kWindowWidths;
    return Size{round_up(region.width + halo * ceil_div(region.width, tile_.width), narrowest),
                region.height +
                    (pass_.halo_rows() + kRowsOfOverhead) * ceil_div(region.height, tile_.height)}
        .cells();
  }

  /// Adds the box around `runs` to `regions`, or else the cheaper cover of its two halves. Gives
  /// the cost.
  double cover(const std::vector<Rect>& runs, std::vector<Rect>& regions) const {
    Rect box;
    double filled = 0;
    for (const Rect run : runs) {
      box = hull(box, run);
      filled += run.size().cells();
    }
    if (box.empty()) return 0;
    const std::size_t before = regions.size();
    const double whole = cost(box);
    if (filled < kFullEnough * box.size().cells() && whole > 2 * cost({0, 0, 1, 1})) {
      const auto [first, second] = halves_of(box);
      const double parts =
          cover(within(runs, first), regions) + cover(within(runs, second), regions);
      if (parts < whole) return parts;
    }
    regions.resize(before);
    regions.push_back(box);
    return whole;
  }

  /// Into areas no taller than a tile, and enough of them for `threads`.
  void cut(Rect region, int threads, std::vector<Rect>& areas) const {
    const std::int64_t tiles_across = ceil_div(region.width, tile_.width);
    std::int64_t bands = ceil_div(region.height, tile_.height);
    const bool is_small = tiles_across * bands < kAreasPerThread * threads / 4;
    if (is_small) bands = round_up(bands, threads);
    const std::int64_t window_height = ceil_div(region.height, bands) + pass_.halo_rows();
    const std::int64_t height = round_up(window_height, kWindowRowStep) - pass_.halo_rows();
    // Long runs of tiles prefetch well.
    const std::int64_t run =
        std::clamp<std::int64_t>(tiles_across * bands / (kAreasPerThread * threads), 1, 16);
    const std::int64_t width = tile_.width * (threads == 1 || is_small ? tiles_across : run);
    for (std::int64_t y = region.y; y < region.bottom(); y += height) {
      for (std::int64_t x = region.x; x < region.right(); x += width) {
        areas.push_back(intersection({x, y, width, height}, region));
      }
    }
  }

 private:
  static std::pair<Rect, Rect> halves_of(Rect box) {
    Rect first = box;
    Rect second = box;
    // Windows are wide, so boxes should be too.
    if (box.width > 2 * box.height) {
      first.width = round_up(box.width / 2, BlockSet::kBlock.width);
      second = {first.right(), box.y, box.width - first.width, box.height};
    } else {
      first.height = round_up(box.height / 2, BlockSet::kBlock.height);
      second = {box.x, first.bottom(), box.width, box.height - first.height};
    }
    return {first, second};
  }

  static std::vector<Rect> within(const std::vector<Rect>& runs, Rect box) {
    std::vector<Rect> inside;
    for (const Rect run : runs) {
      if (const Rect part = intersection(run, box); !part.empty()) inside.push_back(part);
    }
    return inside;
  }

  const Pass& pass_;
  Size tile_;
};

}  // namespace

Areas plan_areas(const Pass& pass, const BlockSet& blocks, int threads) {
  const AreaPlanner planner(pass);
  std::vector<Rect> runs;
  const std::function<void(Rect)> keep = [&](Rect run) { runs.push_back(run); };
  for (std::int64_t y = 0; y < blocks.rows(); ++y) blocks.for_each_run(y, keep);
  std::vector<Rect> regions;
  const double cost = planner.cover(runs, regions);
  const double work = cost * pass.from.planes() * (pass.generations + kGenerationsOfOverhead);

  Areas plan;
  plan.threads = static_cast<int>(std::clamp<double>(work / kLeastWorkPerThread, 1, threads));
  for (const Rect region : regions) {
    const bool is_shared = planner.cost(region) * 2 * plan.threads > cost;
    planner.cut(region, is_shared ? plan.threads : 1, plan.areas);
  }
  return plan;
}

Areas plan_single_generation(const BlockSet& blocks, const Rule& rule, int threads) {
  // Next to the simplest work on a cell, such as counting it.
  const double work_per_cell = rule.has_arrangements() ? 0.5 : 30;
  Areas plan;
  Rect all;
  double cells = 0;
  double cells_with_start = 0;
  // Under a wide rule, an area starts by summing the rows above it.
  const std::int64_t start = rule.wide != nullptr ? 2 * rule.range() : 0;
  for (std::int64_t row = 0; row < blocks.rows(); ++row) {
    blocks.for_each_run(row, [&](Rect run) {
      plan.areas.push_back(run);
      all = hull(all, run);
      cells += run.size().cells();
      cells_with_start += Size{run.width + start + kWordBits, run.height + start}.cells();
    });
  }
  plan.threads = std::min(threads, threads_for_cells(work_per_cell * cells));
  if (rule.wide == nullptr || cells_with_start < all.size().cells()) return plan;

  // Narrow areas keep their totals in the cache.
  const std::int64_t widest = round_up(std::max<std::int64_t>(4096, 4 * start), kWordBits);
  const std::int64_t across = ceil_div(all.width, widest);
  const Size each{round_up(ceil_div(all.width, std::max<std::int64_t>(across, 1)), kWordBits),
                  ceil_div(all.height, plan.threads)};
  plan.areas.clear();
  for (Point at = all.corner(); at.y < all.bottom(); at.y += each.height) {
    for (at.x = all.x; at.x < all.right(); at.x += each.width)
      plan.areas.push_back(intersection(all, Rect::at(at, each)));
  }
  return plan;
}

}  // namespace golad::cpu
