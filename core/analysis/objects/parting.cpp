// Cells that are parent and child, or neighbors, make an island in space and time. Islands can
// affect each other only at a junction, a dead cell that two of them touch. So a set of them is
// independent if each junction stays dead with only that set around it.

#include <algorithm>
#include <set>

#include "core/analysis/objects/cycle.h"
#include "core/base/disjoint_sets.h"

namespace golad::analysis {
namespace {

constexpr std::size_t kNone = SIZE_MAX;
/// Of so many islands that lean on each other, every division is tried.
constexpr std::size_t kMostToDivide = 12;

struct Junction {
  /// The island of each live neighbor, or `kNone`.
  std::array<std::size_t, kMaxNeighbors> islands{};
  /// Within the rule's least period.
  std::size_t phase = 0;

  friend auto operator<=>(const Junction&, const Junction&) = default;
};

class Parting {
 public:
  Parting(const Cycle& cycle, const FormRule& rule) : cycle_(cycle), rule_(rule.rule) {
    for (std::size_t phase = 0; phase < rule.least_period(); ++phase)
      births_.push_back(rule.birth_in(phase));
    for (const Spots& phase : cycle.phases) starts_.push_back(starts_.back() + phase.size());
    find_islands();
    if (island_count_ > 1) find_junctions();
  }

  std::vector<SpotIndices> parts() {
    std::vector<std::size_t> part_of(island_count_);
    std::size_t count = 0;
    for (const SpotIndices& group : leaning_groups()) {
      for (const SpotIndices& part : divided(group)) {
        for (const std::size_t island : part) part_of[island] = count;
        ++count;
      }
    }
    std::vector<SpotIndices> parts(count);
    for (std::size_t spot = 0; spot < starts_[1]; ++spot)
      parts[part_of[island_of_[spot]]].push_back(spot);
    return parts;
  }

 private:
  /// The first spot of a phase that does not come before `at`. It is sought from the last one that
  /// was found in that row, which is near, since the spots are gone through in order.
  [[nodiscard]] Spots::const_iterator first_from(std::size_t phase, Point at) const {
    const Spots& spots = cycle_.phases[phase];
    std::size_t& last = last_found_[phase % 2][at.y & 7];
    last = std::min(last, spots.size());
    while (last > 0 && !reads_before(spots[last - 1].at, at)) --last;
    while (last < spots.size() && reads_before(spots[last].at, at)) ++last;
    return spots.begin() + static_cast<std::ptrdiff_t>(last);
  }

  /// The numbers, among the spots of all phases, of those in the block of nine around a cell, in
  /// reading order. `kNone` stands for a dead cell.
  [[nodiscard]] std::array<std::size_t, 9> block_at(std::size_t phase, Point at) const {
    if (phase == cycle_.phases.size()) return block_at(0, at - cycle_.motion.shift);
    const Spots& spots = cycle_.phases[phase];
    std::array<std::size_t, 9> block;
    block.fill(kNone);
    for (std::int64_t y = -1; y <= 1; ++y) {
      for (auto spot = first_from(phase, at + Point{-1, y});
           spot != spots.end() && spot->at.y == at.y + y && spot->at.x <= at.x + 1; ++spot) {
        const std::int64_t place = 4 + 3 * y + spot->at.x - at.x;
        if ((neighborhood_ >> place & 1) != 0)
          block[place] = starts_[phase] + (spot - spots.begin());
      }
    }
    return block;
  }

  template <class Use>
  void for_each_spot(Use use) const {
    for (std::size_t phase = 0, number = 0; phase < cycle_.phases.size(); ++phase) {
      for (const Spot spot : cycle_.phases[phase]) use(phase, spot.at, number++);
    }
  }

  void find_islands() {
    DisjointSets sets(starts_.back());
    for_each_spot([&](std::size_t phase, Point at, std::size_t number) {
      for (const std::size_t each : {phase, phase + 1}) {
        for (const std::size_t other : block_at(each, at)) {
          if (other != kNone) sets.join(number, other);
        }
      }
    });
    island_of_ = sets.numbered();
    island_count_ = std::ranges::max(island_of_) + 1;
  }

  void look_for_junction(std::size_t phase, Point at) {
    const std::array block = block_at(phase, at);
    if (block[4] != kNone) return;
    Junction junction{.phase = phase % births_.size()};
    std::size_t last = kNone;
    bool is_shared = false;
    for (int side = 0; side < kMaxNeighbors; ++side) {
      const std::size_t spot = block[side < 4 ? side : side + 1];
      const bool is_there =
          spot != kNone && is_live(cycle_.phases[phase][spot - starts_[phase]].cell);
      junction.islands[side] = is_there ? island_of_[spot] : kNone;
      if (!is_there) continue;
      is_shared = is_shared || (last != kNone && last != junction.islands[side]);
      last = junction.islands[side];
    }
    if (is_shared) junctions_.insert(junction);
  }

  /// Among the spots before it, which is enough to meet each pair once.
  [[nodiscard]] bool is_near_another_island(std::size_t phase, Point at, std::size_t number) const {
    const Spots& spots = cycle_.phases[phase];
    for (std::size_t other = number; other-- > starts_[phase];) {
      const Point apart = at - spots[other - starts_[phase]].at;
      if (apart.y > touching_distance(rule_)) break;
      if (std::abs(apart.x) <= touching_distance(rule_) && island_of_[other] != island_of_[number])
        return true;
    }
    return false;
  }

  void find_junctions() {
    for_each_spot([&](std::size_t phase, Point at, std::size_t number) {
      if (!is_near_another_island(phase, at, number)) return;
      for (const Point side : kNeighborPlaces) look_for_junction(phase, at + side);
    });
  }

  template <class Has>
  [[nodiscard]] bool is_born(const Junction& junction, Has has) const {
    Arrangement live = 0;
    for (int side = 0; side < kMaxNeighbors; ++side)
      live |= (junction.islands[side] != kNone && has(junction.islands[side]) ? 1U : 0U) << side;
    return births_[junction.phase].has(live);
  }

  /// Joins all at this junction if any group there would give birth alone. Says whether it did.
  bool join_if_needed(const Junction& junction, DisjointSets& groups) const {
    const auto is_fertile = [&](std::size_t island) {
      return island != kNone && is_born(junction, [&](std::size_t other) {
               return groups.leader_of(other) == groups.leader_of(island);
             });
    };
    const auto fertile = std::ranges::find_if(junction.islands, is_fertile);
    if (fertile == junction.islands.end()) return false;
    for (const std::size_t island : junction.islands) {
      if (island != kNone) groups.join(island, *fertile);
    }
    return true;
  }

  /// They are independent, but there may be smaller ones.
  [[nodiscard]] std::vector<SpotIndices> leaning_groups() const {
    DisjointSets groups(island_count_);
    for (bool has_joined = true; has_joined;) {
      has_joined = false;
      for (const Junction& junction : junctions_) has_joined |= join_if_needed(junction, groups);
    }
    SpotIndices all(island_count_);
    std::iota(all.begin(), all.end(), 0);
    return groups.deal(std::move(all));
  }

  [[nodiscard]] bool is_independent(const SpotIndices& islands) const {
    return std::ranges::none_of(junctions_, [&](const Junction& junction) {
      return is_born(junction, [&](std::size_t island) {
        return std::ranges::binary_search(islands, island);
      });
    });
  }

  [[nodiscard]] std::vector<SpotIndices> divided(const SpotIndices& group) const {
    if (group.size() <= 2 || group.size() > kMostToDivide) return {group};
    const auto chosen = [&](unsigned set) {
      SpotIndices islands;
      for (; set != 0; set &= set - 1) islands.push_back(group[std::countr_zero(set)]);
      return islands;
    };
    // For each set, the most parts that it has, and the first of those.
    const unsigned all = (1U << group.size()) - 1;
    std::vector<std::pair<int, unsigned>> best(all + 1);
    std::vector<unsigned> sound;
    for (unsigned set = 1; set <= all; ++set) {
      if (is_independent(chosen(set))) sound.push_back(set);
      for (const unsigned part : sound) {
        const int rest = best[set ^ part].first;
        if ((part & ~set) == 0 && (part == set || rest > 0) && rest + 1 > best[set].first)
          best[set] = {rest + 1, part};
      }
    }
    std::vector<SpotIndices> parts;
    for (unsigned left = all; left != 0; left ^= best[left].second)
      parts.push_back(chosen(best[left].second));
    return parts;
  }

  const Cycle& cycle_;
  const Rule& rule_;
  /// The cells of a block of nine that count.
  unsigned neighborhood_ = block_of(all_of(rule_.neighborhood), true);
  std::vector<Arrangements> births_;
  /// The number of each phase's first spot.
  std::vector<std::size_t> starts_{0};
  std::vector<std::size_t> island_of_;
  std::size_t island_count_ = 0;
  std::set<Junction> junctions_;
  mutable std::array<std::array<std::size_t, 8>, 2> last_found_{};
};

}  // namespace

std::vector<SpotIndices> independent_parts(const Cycle& cycle, const FormRule& rule) {
  return Parting(cycle, rule).parts();
}

}  // namespace golad::analysis
