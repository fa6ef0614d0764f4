// The plane as patches. One is stepped only if it or its halo changed in the step before, so ash
// whose period divides the step costs nothing.
#include <algorithm>
#include <cstring>
#include <numeric>
#include <unordered_map>

#include "core/analysis/stepping/patch_step.h"
#include "core/analysis/stepping/run.h"
#include "core/base/error.h"
#include "core/platform/system.h"
#include "core/stepping/cpu/tile.h"

namespace golad::analysis {
namespace {

static_assert(kStride % kHalo == 0);
constexpr std::size_t kMostPatchPlanes = 1 << 23;
/// It is empty and never stepped, and stands for each neighbor that has not been made.
constexpr int kNoPatch = 0;

struct SideList {
  /// Only the first `size` count.
  std::array<int, 8> sides{};
  int size = 0;
};

/// By the edges of a patch that have changed, the neighbors that may see it.
constexpr auto kSidesThatSee = [] {
  std::array<SideList, kAnywhere> lists;
  for (PatchChange edges = 0; edges < kAnywhere; ++edges) {
    const auto sees = [&](std::int64_t way, ChangedPart before, ChangedPart after) {
      return way == 0 || (edges & (way < 0 ? before : after)) != 0;
    };
    for (int side = 0; side < 8; ++side) {
      const Point way = kNeighborPlaces[side];
      if (sees(way.x, kLeft, kRight) && sees(way.y, kTop, kBottom))
        lists[edges].sides[lists[edges].size++] = side;
    }
  }
  return lists;
}();

class PatchSpotStepper final : public SpotStepper {
 public:
  PatchSpotStepper(const Shape& shape, bool has_gray, Generation start)
      : kinds_(shape.kinds()), flashes_(shape.flashes()), start_(start) {
    const auto add_kernel = [&](std::uint64_t from, std::uint64_t most) {
      const Rule rule = next_literal_span(shape.automaton, shape.colors, from, most).rule;
      kernels_.push_back(cpu::make_kernel(program_for(rule, shape.colors, has_gray),
                                          cpu::word_bytes(), compiler::Effort::Quick));
    };
    add_kernel(0, kHalo);
    for (int from = 0; flashes_ && from < 2; ++from) add_kernel(from, 1);
    for (int y = 0; y < kPatchSide; ++y)
      places_[y] = row_place(y, cpu::word_bytes() / static_cast<int>(sizeof(PatchRow)));
    fill({});
  }

  void load(const Spots& spots) override {
    fill(spots);
    is_odd_ = start_.number() % 2 == 1;
  }

  void advance(std::uint64_t generations) override {
    // Ships leave empty patches behind.
    constexpr std::size_t kFewPatches = 512;
    while (generations > 0) {
      if (is_counted_ && corners_.size() > 2 * patches_loaded_ + kFewPatches) fill(spots());
      int now = static_cast<int>(std::min<std::uint64_t>(generations, kHalo));
      if (flashes_) now = is_odd_ || now == 1 ? 1 : now - now % 2;
      generations -= now;
      // Each patch that changes is in the next step too, so every other step can do without a
      // count.
      is_counted_ = generations == 0 || !is_counted_;
      step(now, flashes_ && now == 1 ? 1 + (is_odd_ ? 1 : 0) : 0);
      is_odd_ = is_odd_ != (now % 2 == 1);
    }
  }

  [[nodiscard]] Spots spots() const override {
    std::vector<int> order;
    order.reserve(corners_.size());
    for (int patch = 0; patch < std::ssize(corners_); ++patch) {
      if (occupied_[patch] > 0) order.push_back(patch);
    }
    std::ranges::sort(order, [&](int a, int b) { return reads_before(corners_[a], corners_[b]); });
    Spots spots(count_);
    Spot* next = spots.data();
    // The rows of the patches side by side, of which those with cells are kept.
    std::vector<std::pair<int, int>> rows;
    for (auto first = order.begin(); first != order.end();) {
      const auto end = std::find_if(
          first, order.end(), [&](int patch) { return corners_[patch].y != corners_[*first].y; });
      rows.resize(std::max<std::size_t>(rows.size(), kOwnSide * (end - first) + 1));
      auto* last = rows.data();
      for (int y = kHalo; y < kPatchSide - kHalo; ++y) {
        for (const int patch : std::span(first, end)) {
          *last = {patch, y};
          last += occupied_in(patch, y) != 0 ? 1 : 0;
        }
      }
      for (const auto& [patch, y] : std::span(rows.data(), last)) next = copy_row(patch, y, next);
      first = end;
    }
    return spots;
  }

  [[nodiscard]] std::size_t count() const override { return count_; }

 private:
  [[nodiscard]] PatchRow row_of(std::int64_t patch, int plane, int y) const {
    return planes_[patch * plane_count_ + plane].rows[places_[y]];
  }

  [[nodiscard]] PatchRow occupied_in(int patch, int y) const {
    PatchRow occupied = 0;
    for (int plane = 0; plane < plane_count_; ++plane) occupied |= row_of(patch, plane, y);
    return occupied;
  }

  Spot* copy_row(int patch, int y, Spot* next) const {
    for (PatchRow rest = occupied_in(patch, y); rest != 0; rest &= rest - 1) {
      const int x = std::countr_zero(rest);
      unsigned cell = 0;
      for (int plane = 0; plane < plane_count_; ++plane)
        cell |= (row_of(patch, plane, y) >> x & 1) << plane;
      *next++ = {corners_[patch] + Point{x, y}, kinds_.cell_of(cell)};
    }
    return next;
  }

  /// Adds an empty one that has no neighbors yet.
  int add_patch(Point corner) {
    if (planes_.size() >= kMostPatchPlanes)
      throw BadInput("its cells are strewn too thinly to be studied in 2 GiB");
    corners_.push_back(corner);
    neighbors_.emplace_back();
    occupied_.push_back(0);
    is_awake_.push_back(0);
    for (int plane = 0; plane < plane_count_; ++plane) {
      planes_.emplace_back();
      next_planes_.emplace_back();
    }
    return static_cast<int>(corners_.size()) - 1;
  }

  static Point beside(Point corner, std::size_t side) {
    return corner + Point{kNeighborPlaces[side].x * kOwnSide, kNeighborPlaces[side].y * kOwnSide};
  }

  int patch_at(Point corner) {
    if (const auto found = numbers_.find(corner); found != numbers_.end()) return found->second;
    const int patch = numbers_[corner] = add_patch(corner);
    for (std::size_t side = 0; side < 8; ++side) {
      const auto found = numbers_.find(beside(corner, side));
      if (found == numbers_.end()) continue;
      neighbors_[patch][side] = found->second;
      neighbors_[found->second][7 - side] = patch;
    }
    return patch;
  }

  /// Leaves awake those that have changed, and wakes the neighbors that see a change. It has no
  /// branches on either, which would often be guessed wrong.
  void wake_around_changes() {
    // Eight times a patch's number, plus one of its sides.
    if (sides_.size() < 8 * awake_count_) sides_.resize(16 * awake_count_);
    int* last_side = sides_.data();
    int* last = awake_.data();
    int* is_awake = is_awake_.data();
    for (const PatchChange* next = changes_.data(); const int patch : awake()) {
      const PatchChange changed = *next++;
      const SideList& list = kSidesThatSee[changed % kAnywhere];
      std::array sides = list.sides;
      for (int& side : sides) side += 8 * patch;
      std::memcpy(last_side, sides.data(), sizeof sides);
      last_side += list.size;
      *last = patch;
      last += is_awake[patch] = static_cast<int>(changed / kAnywhere);
    }
    std::size_t count = last - awake_.data();
    make_room_for(count + (last_side - sides_.data()));
    const std::span woken(sides_.data(), last_side);
    for (int& entry : woken) {
      const auto side = static_cast<unsigned>(entry);
      entry = neighbors_[side / 8][side % 8];
      if (entry == kNoPatch) [[unlikely]]
        entry = patch_at(beside(corners_[side / 8], side % 8));
    }
    for (const int patch : woken) {
      const int was_awake = std::exchange(is_awake_[patch], 1);
      awake_[count] = patch;
      count += 1 - was_awake;
    }
    awake_count_ = count;
  }

  [[nodiscard]] std::span<const int> awake() const { return {awake_.data(), awake_count_}; }

  void make_room_for(std::size_t awake) {
    if (awake_.size() >= awake) return;
    awake_.resize(2 * awake);
    changes_.resize(2 * awake);
  }

  void wake_all() {
    awake_count_ = corners_.size() - 1;
    make_room_for(awake_count_);
    std::iota(awake_.data(), awake_.data() + awake_count_, 1);
  }

  void fill(const Spots& spots) {
    corners_.clear();
    neighbors_.clear();
    occupied_.clear();
    is_awake_.clear();
    planes_.clear();
    next_planes_.clear();
    numbers_.clear();
    int patch = add_patch({});
    for (std::size_t loaded = 0; const Spot spot : spots) {
      if (++loaded % 4096 == 0) give_way();
      const Point corner{floor_div(spot.at.x, kOwnSide) * kOwnSide - kHalo,
                         floor_div(spot.at.y, kOwnSide) * kOwnSide - kHalo};
      if (corner != corners_[patch]) patch = patch_at(corner);
      const Point in = spot.at - corner;
      for (int plane = 0; plane < plane_count_; ++plane) {
        planes_[patch * plane_count_ + plane].rows[places_[in.y]] |=
            (plane_bits(spot.cell) >> plane & 1) << in.x;
      }
      ++occupied_[patch];
    }
    wake_all();
    for (PatchChange* changed = changes_.data(); const int each : awake()) {
      const auto columns_of = [&](int first, int end) {
        PatchRow columns = 0;
        for (int y = first; y < end; ++y) columns |= occupied_in(each, y);
        return columns;
      };
      *changed++ = change_of(columns_of(0, 2 * kHalo), columns_of(0, kPatchSide),
                             columns_of(kOwnSide, kPatchSide));
    }
    wake_around_changes();
    count_ = std::ssize(spots);
    is_counted_ = true;
    patches_loaded_ = corners_.size();
  }

  void step(int generations, int kernel) {
    if (const std::pair kind{generations, kernel}; std::exchange(last_step_, kind) != kind)
      wake_all();
    count_ += step_patches(
        kernels_[kernel],
        {generations, static_cast<int>(plane_count_), planes_.data(), next_planes_.data(),
         neighbors_.data(), is_counted_ ? occupied_.data() : nullptr, awake(), changes_.data()});
    planes_.swap(next_planes_);
    wake_around_changes();
  }

  Kinds kinds_;
  std::int64_t plane_count_ = kinds_.planes();
  bool flashes_;
  Generation start_;
  bool is_odd_ = false;
  /// The usual one. A flashing background adds one for single steps from even generations, and one
  /// from odd ones.
  std::vector<cpu::Kernel> kernels_;
  std::array<int, kPatchSide> places_{};

  // All of these are by the patch's number.
  std::vector<Point> corners_;
  std::vector<PatchNeighbors> neighbors_;
  std::vector<int> occupied_;
  std::vector<int> is_awake_;
  std::vector<PatchPlane> planes_;
  /// A step writes these. They are the same as `planes_` for each patch that is not awake.
  std::vector<PatchPlane> next_planes_;
  std::unordered_map<Point, int, HashOfPlaces> numbers_;
  std::size_t patches_loaded_ = 0;
  std::int64_t count_ = 0;
  /// Whether that, and what each patch says is occupied, are up to date.
  bool is_counted_ = true;

  /// Its generations and its kernel.
  std::pair<int, int> last_step_;
  /// It starts with the patches that are awake, which are stepped next.
  std::vector<int> awake_;
  std::size_t awake_count_ = 0;
  std::vector<PatchChange> changes_;
  std::vector<int> sides_;
};

}  // namespace

std::unique_ptr<SpotStepper> make_patch_run(const Shape& shape, bool has_gray, Generation start) {
  return std::make_unique<PatchSpotStepper>(shape, has_gray, start);
}

}  // namespace golad::analysis
